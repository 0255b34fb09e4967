import { documentsApi, type DocumentSummary } from '~contract/documents'
import type { RequestOf } from '~contract/endpoint'
import { call } from '~portal/api/call'
import { type Query, useRead } from '~portal/api/use-api'
import { fetchAllPages, type Gathering } from '~portal/lib/export/export-column'

/** Every page of a document list. */
export function fetchAllDocuments(
  { query, body }: RequestOf<typeof documentsApi.listDocuments>,
  gathering?: Gathering,
): Promise<DocumentSummary[]> {
  return fetchAllPages(async (paging) => {
    const { documents, total } = await call(documentsApi.listDocuments, { query: { ...query, ...paging }, body })
    return { rows: documents, total }
  }, gathering)
}

/** With a null request it waits. */
export function useAllDocuments(
  request: RequestOf<typeof documentsApi.listDocuments> | null,
): Query<DocumentSummary[]> {
  return useRead(documentsApi.listDocuments, fetchAllDocuments, request && [request])
}
