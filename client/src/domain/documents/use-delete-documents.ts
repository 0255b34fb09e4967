import { documentManagementApi } from '../../../contract/document-management'
import type { DocumentSummary } from '../../../contract/documents'
import { isGone } from '../../api/outcome'
import { useWrite } from '../../api/use-write'
import { countOf } from '../../lib/format'
import { notify } from '../../lib/notices'
import { rememberDeleted } from './deleted-here'
import { readDocument } from './document-reads'

/** Staff need no account. `onDeleted` runs before the screen is read again. */
export function useDeleteDocuments(
  clientId?: string,
): (documents: DocumentSummary[], onDeleted: () => unknown) => Promise<void> {
  const write = useWrite()
  return async (documents, onDeleted) => {
    const documentIds = documents.map(({ documentId }) => documentId)
    const isSaved = async (): Promise<boolean> =>
      (await Promise.all(documentIds.map((id) => isGone(readDocument(id, clientId))))).every(Boolean)
    function beforeRefresh(): unknown {
      rememberDeleted(documentIds)
      notify.success('Documents successfully deleted')
      return onDeleted()
    }
    const request = { body: { clientId, documentIds } }
    const { keptForOthers } = await write(
      documentManagementApi.deleteDocuments,
      request,
      { isSaved },
      { beforeRefresh },
    )
    if (keptForOthers) notify.info(`Portal accounts outside your regions keep ${countOf(keptForOthers, 'document')}.`)
  }
}
