import type { DocumentSummary } from '~contract/documents'
import type { CurrentAccount } from '~portal/domain/accounts/account'
import { fetchAllDocuments } from '~portal/domain/documents/all-documents'

/** In the order in which the client is shown them. */
export function readRequests({ id: clientAccountId, externalRole }: CurrentAccount): Promise<DocumentSummary[]> {
  return fetchAllDocuments({
    query: { type: 'DOCUMENT_REQUEST', sortBy: 'requestOrder', sortType: 'asc', externalRole },
    body: { clientAccountId },
  })
}
