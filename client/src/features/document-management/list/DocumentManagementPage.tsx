import { FileQuestion, Files, FileStack, Inbox, Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { useViewer } from '~portal/domain/users/viewer'
import { links } from '~portal/lib/links'
import { useUrlState } from '~portal/lib/use-url-state'
import { ButtonLink } from '~portal/ui/Button'
import { Page } from '~portal/ui/Page'
import { Tabs } from '~portal/ui/Tabs'
import { type Kind, KINDS } from '../labels'
import { DocumentList } from './DocumentList'
import { hasAccount, NO_FILTERS, view as viewSchema, type View } from './view'

const TABS = (Object.keys(KINDS) as Kind[]).map((value) => ({ value, label: KINDS[value].tab }))

function Actions({ tab, clientId }: View): ReactNode {
  const { isAdmin } = useViewer()
  if (tab === 'kyc' && isAdmin) {
    return (
      <>
        <ButtonLink icon={Files} to={links.addBulkKycDocument}>
          Bulk KYC request
        </ButtonLink>
        <ButtonLink variant="primary" icon={Plus} to={links.addKycDocument}>
          Add KYC document
        </ButtonLink>
      </>
    )
  }
  const addForClient = clientId ? links.addClientDocument(clientId) : `${links.addDocument}?type=client`
  return (
    <>
      {tab === 'requests' ? (
        <ButtonLink icon={Inbox} to={links.requestsThatAre('today')}>
          Submitted today
        </ButtonLink>
      ) : (
        <ButtonLink icon={FileStack} to={links.addDocuments}>
          Publish many
        </ButtonLink>
      )}
      <ButtonLink icon={FileQuestion} to={links.addRequest(clientId)}>
        Request a document
      </ButtonLink>
      <ButtonLink variant="primary" icon={Plus} to={tab === 'client' ? addForClient : links.addDocument}>
        Add document
      </ButtonLink>
    </>
  )
}

export default function DocumentManagementPage(): ReactNode {
  const [view, update] = useUrlState(viewSchema)
  const openTab = (tab: Kind): void =>
    update({ ...NO_FILTERS, tab, search: view.search, clientId: hasAccount(tab) ? view.clientId : '' })
  return (
    <Page
      title="Document management"
      description="What clients in your regions receive, and what they are asked for."
      actions={<Actions {...view} />}
    >
      <Tabs label="Kind of document" tabs={TABS} value={view.tab} onChange={openTab}>
        <DocumentList view={view} update={update} />
      </Tabs>
    </Page>
  )
}
