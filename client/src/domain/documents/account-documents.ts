import { documentAccess, type documentsApi, type DocumentSummary, typeOf } from '~contract/documents'
import type { RequestOf } from '~contract/endpoint'
import { isAwaited } from '~contract/submissions'
import { pageQuery } from '~portal/ui/table/Pagination'
import type { AccountAccess } from '../accounts/account'

export type ListRequest = RequestOf<typeof documentsApi.listDocuments>

export const NO_FILTERS = { search: '', categoryId: '', dateFrom: '', dateTo: '' }

/** Without a query it asks for the store's first page, so the store, the dashboard and the menu share one call. */
export function documentsOf({ id, externalRole }: AccountAccess, query?: ListRequest['query']): ListRequest {
  return {
    query: { ...NO_FILTERS, sortBy: 'publicationDate', sortType: 'desc', ...pageQuery(1), ...query, externalRole },
    body: { clientAccountId: id },
  }
}

/** In the order in which the client is shown them. */
export function requestsOf({ id, externalRole }: AccountAccess): ListRequest {
  return {
    query: { type: 'DOCUMENT_REQUEST', sortBy: 'requestOrder', sortType: 'asc', externalRole },
    body: { clientAccountId: id },
  }
}

export const hasRequests = ({ widgets }: AccountAccess): boolean => documentAccess.widgets.some((code) => widgets[code])

export const DOCUMENT_KINDS = ['shared', 'to-do', 'sent'] as const
export type DocumentKind = (typeof DOCUMENT_KINDS)[number]

/** A request in a state that the portal does not know is not taken to be done. */
export function kindOf(document: DocumentSummary): DocumentKind {
  if (typeOf(document) !== 'DOCUMENT_REQUEST') return 'shared'
  if (isAwaited(document)) return 'to-do'
  return document.state === 'CLIENT_SUBMITTED' || document.isClientInitiated ? 'sent' : 'to-do'
}
