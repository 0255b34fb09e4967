import { BellRing, CircleCheck, Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import type { DocumentSummary } from '~contract/documents'
import { isAwaited } from '~contract/submissions'
import { useAccount } from '~portal/domain/accounts/account'
import { requestsOf } from '~portal/domain/documents/account-documents'
import { useAllDocuments } from '~portal/domain/documents/all-documents'
import { DocumentDownloadButton } from '~portal/domain/documents/DownloadButtons'
import { useManagesProcess } from '~portal/domain/accounts/use-manages-process'
import { useKeptState } from '~portal/lib/kept-input'
import { links } from '~portal/lib/links'
import { Button, ButtonLink } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Split } from '~portal/ui/Layout'
import { lazyDialog, lazyPart } from '~portal/ui/lazy'
import { usePage } from '~portal/ui/table/PagedTable'
import { EmptyState, Loaded, Skeleton } from '~portal/ui/ViewState'
import { RequestProgress } from '../RequestProgress'
import styles from './Requests.module.css'
import { RequestText } from './RequestText'

const SortableRequests = lazyPart(() => import('../staff/SortableRequests'), <Skeleton inset height={300} />)
const ReminderDialog = lazyDialog(() => import('../staff/ReminderDialog'))

function RequestRow({ request }: { request: DocumentSummary }): ReactNode {
  const { documentId, title, state } = request
  const { id } = useAccount()
  const verb = state === 'CLIENT_SUBMISSION_IN_PROGRESS' ? 'Continue' : 'Upload'
  return (
    <li className={styles.row}>
      <RequestText request={request} />
      {state === 'CLIENT_SUBMITTED' ? (
        <DocumentDownloadButton document={request} />
      ) : (
        <ButtonLink to={links.document(documentId, id)} aria-label={`${verb} ${title}`}>
          {verb}
        </ButtonLink>
      )}
    </li>
  )
}

function RequestList({ requests }: { requests: DocumentSummary[] }): ReactNode {
  const { shown, pagination } = usePage(requests)
  return (
    <>
      <ul className={styles.list}>
        {shown.map((request) => (
          <RequestRow key={request.documentId} request={request} />
        ))}
      </ul>
      {pagination}
    </>
  )
}

function Requested({ requests }: { requests: DocumentSummary[] }): ReactNode {
  const awaited = requests.filter(isAwaited)
  const { id } = useAccount()
  const managesProcess = useManagesProcess()
  const [isReminding, setReminding] = useKeptState('reminder dialog', false)
  const staffActions = (
    <>
      {awaited.length > 0 && (
        <Button icon={BellRing} onPress={() => setReminding(true)}>
          Send reminder
        </Button>
      )}
      <ButtonLink variant="primary" icon={Plus} to={links.addRequest(id)}>
        Request a new document
      </ButtonLink>
    </>
  )
  const clientAction = awaited.length > 1 && (
    <ButtonLink variant="primary" to={links.requests(id)}>
      Answer all on one page
    </ButtonLink>
  )
  const list = managesProcess ? <SortableRequests requests={awaited} /> : <RequestList requests={awaited} />
  return (
    <Card flush title="Requested documents" actions={managesProcess ? staffActions : clientAction}>
      <div className={styles.progress}>
        <RequestProgress requests={requests} />
      </div>
      {awaited.length > 0 ? (
        list
      ) : (
        <EmptyState icon={CircleCheck} title="Nothing is outstanding">
          New requests will appear here.
        </EmptyState>
      )}
      {isReminding && <ReminderDialog requests={awaited} onClose={() => setReminding(false)} />}
    </Card>
  )
}

export function Requests(): ReactNode {
  const query = useAllDocuments(requestsOf(useAccount()))
  return (
    <Loaded query={query} skeleton={<Skeleton height={360} />}>
      {(requests) => {
        const others = requests.filter((request) => !isAwaited(request))
        return (
          <Split>
            <Requested requests={requests} />
            <Card flush title="Submitted documents">
              {others.length > 0 ? (
                <RequestList requests={others} />
              ) : (
                <EmptyState title="Nothing has been submitted yet">Open a request to upload its document.</EmptyState>
              )}
            </Card>
          </Split>
        )
      }}
    </Loaded>
  )
}
