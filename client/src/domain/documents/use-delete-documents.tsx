import { documentManagementApi } from '~contract/document-management'
import { type DocumentSummary, typeOf } from '~contract/documents'
import { isGone } from '~portal/api/outcome'
import { useRefresh, useWrite } from '~portal/api/use-write'
import { hasStatus } from '~portal/lib/errors'
import { countOf } from '~portal/lib/format'
import { notify } from '~portal/lib/notices'
import { ask } from '~portal/lib/questions'
import { whilePending } from '~portal/lib/unsaved'
import { Row, Stack } from '~portal/ui/Layout'
import { rememberDeleted } from './deleted-here'
import { StateBadge } from './DocumentBadges'
import { readDocument } from './document-reads'

/** The call names an account. A general document and a template have no one account, so theirs names none. */
const accountOf = (document: DocumentSummary): string | undefined =>
  typeOf(document) === 'KYC_TEMPLATE' ? undefined : (document.clientId ?? undefined)

/** Without those that have gone already, which would have the call refuse the rest. An unreadable one may still go. */
async function latestOf(documents: DocumentSummary[], clientId?: string): Promise<DocumentSummary[]> {
  const read = documents.map((shown) =>
    readDocument(shown.documentId, clientId).then(
      ({ state, updatedDate }) => [{ ...shown, state, updatedDate }],
      (error: unknown) => (hasStatus(error, 404) ? [] : [shown]),
    ),
  )
  return (await Promise.all(read)).flat()
}

/** A request may have been answered since it was shown, and the client's files would go with it. */
function isWorkedOn({ documentId, state, updatedDate }: DocumentSummary, shown: DocumentSummary[]): boolean {
  const before = shown.find((other) => other.documentId === documentId)
  return state !== null && (state !== before?.state || updatedDate !== before.updatedDate)
}

function confirmLoss(requests: DocumentSummary[]): Promise<unknown> {
  return ask({
    title: 'Someone else has worked on this meanwhile',
    body: (
      <Stack gap={3}>
        {requests.map(({ documentId, title, state }) => (
          <Row key={documentId}>
            <strong>{title}</strong>
            <StateBadge state={state} />
          </Row>
        ))}
        <p>What they changed or uploaded would be deleted too.</p>
      </Stack>
    ),
    answers: { delete: 'Delete anyway' },
    dismissal: 'Do not delete',
  })
}

type DeleteDocuments = (documents: DocumentSummary[], onDeleted: () => unknown) => Promise<void>

/** Without `clientId`, each document goes from its own account. `onDeleted` runs before the screen is last read again. */
export function useDeleteDocuments(clientId?: string): DeleteDocuments {
  const write = useWrite()
  const refresh = useRefresh()
  const from = (document: DocumentSummary): string | undefined => clientId ?? accountOf(document)

  const remove: DeleteDocuments = async (shown, onDeleted) => {
    function finish(): unknown {
      rememberDeleted(shown.map(({ documentId }) => documentId))
      notify.success('Documents successfully deleted')
      return onDeleted()
    }

    const documents = await latestOf(shown, clientId)
    const workedOn = documents.filter((document) => isWorkedOn(document, shown))
    if (documents.length === 0) await finish()
    if (documents.length === 0 || workedOn.length > 0) await refresh(documentManagementApi.deleteDocuments)
    if (workedOn.length > 0) await confirmLoss(workedOn)

    const accounts = [...new Set(documents.map(from))]
    let keptForOthers = 0
    for (const account of accounts) {
      const documentIds = documents.filter((document) => from(document) === account).map(({ documentId }) => documentId)
      const isSaved = async (): Promise<boolean> =>
        (await Promise.all(documentIds.map((id) => isGone(readDocument(id, clientId))))).every(Boolean)
      const beforeRefresh = account === accounts.at(-1) ? finish : () => rememberDeleted(documentIds)
      const body = { clientId: account, portalAccountId: account, documentIds }
      const reply = await write(documentManagementApi.deleteDocuments, { body }, { isSaved }, { beforeRefresh })
      keptForOthers += reply.keptForOthers ?? 0
    }
    if (keptForOthers) notify.info(`Portal accounts outside your regions keep ${countOf(keptForOthers, 'document')}.`)
  }
  return (documents, onDeleted) => whilePending(remove(documents, onDeleted))
}
