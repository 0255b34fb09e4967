import { Building2, RotateCw } from 'lucide-react'
import type { ReactNode } from 'react'
import { Navigate } from 'react-router-dom'
import { refresh } from '~portal/api/read-cache'
import { useViewer } from '~portal/domain/users/viewer'
import { getConfig } from '~portal/lib/config'
import { links } from '~portal/lib/links'
import { useAction } from '~portal/lib/use-action'
import { Button, ButtonLink } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { ContactLinks } from '~portal/ui/ContactLinks'
import { LeftOutNote } from '~portal/ui/LeftOutNote'
import { Page } from '~portal/ui/Page'
import { EmptyState } from '~portal/ui/ViewState'

export default function NoClientsPage(): ReactNode {
  const { email, isStaff, ownAccounts } = useViewer()
  const check = useAction(() => refresh())
  if (ownAccounts.length > 0) return <Navigate to={links.root} replace />
  const action = isStaff ? (
    <ButtonLink to={links.admin}>Go back to my dashboard</ButtonLink>
  ) : (
    <>
      <ContactLinks {...getConfig().support} />
      <Button icon={RotateCw} onPress={() => void check.run()} isPending={check.isPending}>
        Check again
      </Button>
    </>
  )
  return (
    <Page title="No accounts" narrow>
      <LeftOutNote of={ownAccounts} />
      <Card>
        <EmptyState icon={Building2} title="You are not linked to an account yet" action={action}>
          You are signed in as {email}.{' '}
          {isStaff
            ? 'You can still work on the accounts of your regions.'
            : 'Ask your relationship manager or our support desk to give you access.'}
        </EmptyState>
      </Card>
    </Page>
  )
}
