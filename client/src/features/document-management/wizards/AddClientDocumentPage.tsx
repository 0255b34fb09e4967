import type { ReactNode } from 'react'
import { useParams } from 'react-router-dom'
import { useManagedAccounts } from '~portal/domain/accounts/managed-accounts'
import { links } from '~portal/lib/links'
import { ButtonLink } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Page } from '~portal/ui/Page'
import { EmptyState, Loaded, Skeleton } from '~portal/ui/ViewState'
import { backToList } from '../labels'
import { DocumentWizard } from './DocumentWizard'

export default function AddClientDocumentPage(): ReactNode {
  const { clientId } = useParams()
  const managed = useManagedAccounts()
  const client = managed.data?.accounts.find(({ id }) => id === clientId)
  return (
    <Page
      narrow
      title="Add client document"
      description={client && `For ${client.name} only.`}
      back={backToList('client')}
    >
      {client ? (
        <DocumentWizard key={client.id} accounts={[client]} client={client} />
      ) : (
        <Card>
          <Loaded query={managed} skeleton={<Skeleton height={360} />}>
            {() => (
              <EmptyState
                title="This portal account is not in your regions"
                action={<ButtonLink to={`${links.addDocument}?type=client`}>Choose another account</ButtonLink>}
              >
                It may also have been deleted.
              </EmptyState>
            )}
          </Loaded>
        </Card>
      )}
    </Page>
  )
}
