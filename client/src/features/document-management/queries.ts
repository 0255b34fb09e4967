import { documentsApi, type DocumentSummary } from '~contract/documents'
import type { RequestOf } from '~contract/endpoint'
import { type ApiQuery, type Query, useApi, useRead } from '~portal/api/use-api'
import { fetchAllDocuments } from '~portal/domain/documents/all-documents'

export type ListRequest = RequestOf<typeof documentsApi.listDocuments>

export function useKycTemplates(): Query<DocumentSummary[]> {
  const request: ListRequest = { query: { type: 'KYC_TEMPLATE', sortBy: 'title', sortType: 'asc' }, body: {} }
  return useRead(documentsApi.listDocuments, fetchAllDocuments, [request])
}

/** Staff need no account; a deal captain does. */
export function useCategories(clientAccountId?: string): ApiQuery<typeof documentsApi.listCategories> {
  return useApi(documentsApi.listCategories, { body: { clientAccountId } })
}
