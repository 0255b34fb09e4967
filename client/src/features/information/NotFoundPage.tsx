import { Compass } from 'lucide-react'
import { type ReactNode, use } from 'react'
import { lastAccountId } from '~portal/domain/accounts/last-account'
import { ViewerContext } from '~portal/domain/users/viewer'
import { links } from '~portal/lib/links'
import { ButtonLink } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Page } from '~portal/ui/Page'
import { EmptyState } from '~portal/ui/ViewState'

export default function NotFoundPage(): ReactNode {
  const [first, second] = use(ViewerContext)?.ownAccounts ?? []
  const clientId = lastAccountId() ?? (second ? undefined : first?.id)
  const action = (
    <ButtonLink variant="primary" to={clientId ? links.dashboard(clientId) : links.selectClient}>
      {clientId ? 'Go to your dashboard' : 'Select an account'}
    </ButtonLink>
  )
  return (
    <Page title="Page not found" narrow>
      <Card>
        <EmptyState icon={Compass} title="We didn't find what you're looking for..." action={action}>
          The address may be mistyped, or the page may have moved.
        </EmptyState>
      </Card>
    </Page>
  )
}
