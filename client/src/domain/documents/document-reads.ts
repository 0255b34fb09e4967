import { type DocumentDetails, documentsApi } from '~contract/documents'
import { call } from '~portal/api/call'

/** As the server has it now. Staff need no account. */
export function readDocument(documentId: string, clientId?: string): Promise<DocumentDetails> {
  return call(documentsApi.getDocumentDetails, { body: { documentId, clientId } })
}
