import { documentManagementApi } from '~contract/document-management'
import { type DocumentSummary, typeOf } from '~contract/documents'
import { isGone } from '~portal/api/evidence'
import { type Write, write } from '~portal/api/write'
import { askAfterRefresh } from '~portal/domain/editing/confirm-changes'
import { saveAndTell } from '~portal/domain/editing/tell'
import { useSave } from '~portal/domain/editing/use-save'
import { hasStatus } from '~portal/lib/errors'
import { countOf } from '~portal/lib/format'
import { notify } from '~portal/lib/notices'
import { Abandoned } from '~portal/lib/questions'
import type { Action } from '~portal/lib/use-action'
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
  return askAfterRefresh({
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

/** Without `clientId`, each document goes from its own account. `onDeleted` runs before the page is read again. */
export function useDeleteDocuments(
  clientId: string | undefined,
  { onDeleted, onFailure }: { onDeleted: () => unknown; onFailure?: (error: unknown) => boolean },
): Action<[DocumentSummary[]]> {
  const from = (document: DocumentSummary): string | undefined => clientId ?? accountOf(document)

  function deletion(
    documents: DocumentSummary[],
    account: string | undefined,
  ): Write<{ keptForOthers: number | null }> {
    const chosen = documents.filter((document) => from(document) === account)
    const documentIds = chosen.map(({ documentId }) => documentId)
    const isSaved = async (): Promise<boolean> =>
      (await Promise.all(documentIds.map((id) => isGone(readDocument(id, clientId))))).every(Boolean)
    const body = { clientId: account, portalAccountId: account, documentIds }
    const about = `Deleting ${chosen.length > 1 ? countOf(chosen.length, 'document') : chosen[0]?.title}`
    return write(documentManagementApi.deleteDocuments, { body }, { isSaved }, { about })
  }

  return useSave(
    async (shown: DocumentSummary[]) => {
      const documents = await latestOf(shown, clientId)
      const workedOn = documents.filter((document) => isWorkedOn(document, shown))
      if (workedOn.length > 0) await confirmLoss(workedOn)
      // Sorting puts those without an account last, and only their reply has something to say.
      const writes = [...new Set(documents.map(from))].sort().map((account) => deletion(documents, account))
      for (const earlier of writes.slice(0, -1)) if (!(await saveAndTell(earlier))) throw new Abandoned()
      return writes.at(-1)
    },
    {
      done: 'Documents successfully deleted',
      beforeRefresh(documents) {
        rememberDeleted(documents.map(({ documentId }) => documentId))
        return onDeleted()
      },
      onSaved({ keptForOthers: kept }) {
        if (kept) notify.info(`Portal accounts outside your regions keep ${countOf(kept, 'document')}.`)
      },
      onFailure,
    },
  )
}
