import type { DocumentSummary } from '~contract/documents'
import type { CurrentAccount } from '~portal/domain/accounts/account'
import { requestsOf } from '~portal/domain/documents/account-documents'
import { fetchAllDocuments } from '~portal/domain/documents/all-documents'

export function readRequests(account: CurrentAccount): Promise<DocumentSummary[]> {
  return fetchAllDocuments(requestsOf(account))
}
