import type { ReactNode } from 'react'
import { useSearchParams } from 'react-router-dom'
import { useManagedAccounts } from '~portal/domain/accounts/managed-accounts'
import { Page } from '~portal/ui/Page'
import { backToList } from '../labels'
import { Loaded, Skeleton } from '~portal/ui/ViewState'
import { DocumentWizard } from './DocumentWizard'

export default function AddDocumentPage(): ReactNode {
  const [params] = useSearchParams()
  const isForClient = params.get('type') === 'client'
  return (
    <Page narrow title="Add document" back={backToList(isForClient ? 'client' : 'general')}>
      <Loaded query={useManagedAccounts()} skeleton={<Skeleton height={360} />}>
        {({ accounts }) => (
          <DocumentWizard accounts={accounts} initialType={isForClient ? 'CLIENT_SPECIFIC' : 'GENERAL'} />
        )}
      </Loaded>
    </Page>
  )
}
