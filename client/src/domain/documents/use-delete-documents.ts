import { documentManagementApi } from '../../../contract/document-management'
import { type DocumentSummary, typeOf } from '../../../contract/documents'
import { isGone } from '../../api/outcome'
import { useWrite } from '../../api/use-write'
import { countOf } from '../../lib/format'
import { notify } from '../../lib/notices'
import { rememberDeleted, wasDeletedHere } from './deleted-here'
import { readDocument } from './document-reads'

/** The call names an account. A general document and a template have no one account, so theirs names none. */
const accountOf = (document: DocumentSummary): string | undefined =>
  typeOf(document) === 'KYC_TEMPLATE' ? undefined : (document.clientId ?? undefined)

/** Without `clientId`, each document goes from its own account. `onDeleted` runs before the screen is last read again. */
export function useDeleteDocuments(
  clientId?: string,
): (documents: DocumentSummary[], onDeleted: () => unknown) => Promise<void> {
  const write = useWrite()
  return async (documents, onDeleted) => {
    const from = (document: DocumentSummary): string | undefined => clientId ?? accountOf(document)
    const accounts = [...new Set(documents.map(from))]
    let keptForOthers = 0
    for (const account of accounts) {
      const isLast = account === accounts.at(-1)
      const documentIds = documents.filter((document) => from(document) === account).map(({ documentId }) => documentId)
      // An earlier attempt got this far before it failed.
      if (!isLast && documentIds.every(wasDeletedHere)) continue
      const isSaved = async (): Promise<boolean> =>
        (await Promise.all(documentIds.map((id) => isGone(readDocument(id, clientId))))).every(Boolean)
      function beforeRefresh(): unknown {
        rememberDeleted(documentIds)
        if (!isLast) return undefined
        notify.success('Documents successfully deleted')
        return onDeleted()
      }
      const body = { clientId: account, portalAccountId: account, documentIds }
      const reply = await write(documentManagementApi.deleteDocuments, { body }, { isSaved }, { beforeRefresh })
      keptForOthers += reply.keptForOthers ?? 0
    }
    if (keptForOthers) notify.info(`Portal accounts outside your regions keep ${countOf(keptForOthers, 'document')}.`)
  }
}
