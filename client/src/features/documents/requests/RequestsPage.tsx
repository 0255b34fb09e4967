import { CircleCheck, Send, Upload } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { DocumentSummary } from '~contract/documents'
import { useAccount } from '~portal/domain/accounts/account'
import { useManagesProcess } from '~portal/domain/accounts/use-manages-process'
import { kindOf, requestsOf } from '~portal/domain/documents/account-documents'
import { useAllDocuments } from '~portal/domain/documents/all-documents'
import { countOf } from '~portal/lib/format'
import { useKeptState } from '~portal/lib/kept-input'
import { links } from '~portal/lib/links'
import { notify } from '~portal/lib/notices'
import { Alert } from '~portal/ui/Alert'
import { Button, ButtonLink } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Row } from '~portal/ui/Layout'
import { Page } from '~portal/ui/Page'
import { EmptyState, Loaded, Skeleton } from '~portal/ui/ViewState'
import type { SubmitIfEntered } from '../answer/AnswerForm'
import { RequestRow } from './RequestRow'
import styles from './Requests.module.css'

/** Each row reads its own request. */
const ROWS_AT_A_TIME = 20

/** A request keeps its row and its place once it is no longer open, so the user sees what became of it. */
function useRows(requests: DocumentSummary[]): DocumentSummary[] {
  const [seen, setSeen] = useState<DocumentSummary[]>([])
  const seenIds = new Set(seen.map(({ documentId }) => documentId))
  const added = requests.filter((request) => kindOf(request) === 'to-do' && !seenIds.has(request.documentId))
  if (added.length > 0) setSeen([...seen, ...added])
  const latest = new Map(requests.map((request) => [request.documentId, request]))
  return seen.map((request) => latest.get(request.documentId) ?? request)
}

function Rows({ requests }: { requests: DocumentSummary[] }): ReactNode {
  const managesProcess = useManagesProcess()
  const rows = useRows(requests)
  const [shown, setShown] = useKeptState('rows shown', ROWS_AT_A_TIME)
  const [sent, setSent] = useState<string[]>([])
  const [forms] = useState(() => new Map<string, SubmitIfEntered | null>())

  function submitAll(): void {
    const entered = [...forms.values()].filter((submit) => submit?.())
    if (entered.length === 0) notify.info('Add a file to a request first. A saved draft has its own Submit.')
  }

  if (rows.length === 0) {
    return (
      <Card>
        <EmptyState icon={CircleCheck} title="Nothing is outstanding">
          New requests will appear here.
        </EmptyState>
      </Card>
    )
  }
  const submitted = rows.filter(({ documentId, state }) => sent.includes(documentId) || state === 'CLIENT_SUBMITTED')
  return (
    <>
      {managesProcess && <Alert>What you upload here is submitted on the client&apos;s behalf.</Alert>}
      {rows.slice(0, shown).map((request) => (
        <RequestRow
          key={request.documentId}
          request={request}
          isSubmitted={sent.includes(request.documentId)}
          ref={(submit) => void forms.set(request.documentId, submit)}
          onSubmitted={() => setSent((ids) => [...ids, request.documentId])}
        />
      ))}
      {rows.length > shown && (
        <Row>
          <Button onPress={() => setShown(shown + ROWS_AT_A_TIME)}>Show more requests</Button>
        </Row>
      )}
      <div className={styles.bar}>
        <p role="status">
          {submitted.length} of {countOf(rows.length, 'request')} submitted
        </p>
        <Button variant="primary" icon={Send} onPress={submitAll} isDisabled={submitted.length === rows.length}>
          Submit all
        </Button>
      </div>
    </>
  )
}

export default function RequestsPage(): ReactNode {
  const account = useAccount()
  const managesProcess = useManagesProcess()
  return (
    <Page
      title="Requests"
      description="Add a file to each request that you can answer, then submit them all at once."
      actions={
        !managesProcess && (
          <ButtonLink icon={Upload} to={links.sendDocument(account.id)}>
            Send another document
          </ButtonLink>
        )
      }
    >
      <Loaded query={useAllDocuments(requestsOf(account))} skeleton={<Skeleton height={480} />}>
        {(requests) => <Rows requests={requests} />}
      </Loaded>
    </Page>
  )
}
