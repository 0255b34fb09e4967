import { type DocumentDetails, documentsApi, type DocumentSummary } from '~contract/documents'
import { foldText } from '~shared/text'
import { call } from '~portal/api/call'
import { fetchAllDocuments } from './all-documents'

/** As the server has it now. Staff need no account. */
export function readDocument(documentId: string, clientId?: string): Promise<DocumentDetails> {
  return call(documentsApi.getDocumentDetails, { body: { documentId, clientId } })
}

/** The evidence of a new document: those that have its title. */
export function documentsTitled(
  title: string,
  type: NonNullable<DocumentSummary['type']>,
  clientAccountId: string | undefined,
): { lookalikes: () => Promise<{ documentId: string }[]> } {
  return {
    async lookalikes() {
      // Hosts are only known to filter by the type of a request.
      const query = { search: title, type: type === 'DOCUMENT' ? undefined : type }
      const found = await fetchAllDocuments({ query, body: { clientAccountId } })
      return found
        .filter((other) => foldText(other.title) === foldText(title))
        .map(({ documentId }) => ({ documentId }))
    },
  }
}
