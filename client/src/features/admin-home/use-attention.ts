import type { ReplyOf, RequestOf } from '~contract/endpoint'
import { documentsApi, type DocumentState } from '~contract/documents'
import { isAwaited } from '~contract/submissions'
import { leftOut, withLeftOut } from '~shared/reading/left-out'
import { serverDay } from '~portal/api/server-day'
import { type ApiQuery, useApi } from '~portal/api/use-api'
import { added } from '~portal/lib/arithmetic'
import type { Loadable } from '~portal/ui/ViewState'

type List = typeof documentsApi.listDocuments
export type DocumentPage = ReplyOf<List>

const ROWS = 6

function useTop(query: RequestOf<List>['query']): ApiQuery<List> {
  return useApi(documentsApi.listDocuments, { query: { ...query, maxItems: ROWS }, body: {} })
}

function useRequests(state: DocumentState): ApiQuery<List> {
  // The newest answers come first, and the questions that have waited longest.
  return useTop({
    type: 'DOCUMENT_REQUEST',
    state,
    sortBy: 'updatedDate',
    sortType: state === 'CLIENT_SUBMITTED' ? 'desc' : 'asc',
  })
}

function longestWaiting(lists: Loadable<DocumentPage>[]): Loadable<DocumentPage> {
  const pages = lists.flatMap(({ data }) => data ?? [])
  const documents = pages
    .flatMap((page) => page.documents)
    .filter(isAwaited)
    .sort((a, b) => (a.updatedDate ?? 'last').localeCompare(b.updatedDate ?? 'last'))
    .slice(0, ROWS)
  return {
    data:
      pages.length === lists.length
        ? { documents: withLeftOut(documents, leftOut({ ...pages })), total: added(...pages.map(({ total }) => total)) }
        : undefined,
    error: lists.find(({ error }) => error)?.error,
    isValidating: lists.some(({ isValidating }) => isValidating),
    mutate: () => lists.forEach((list) => list.mutate()),
  }
}

interface Attention extends Record<'waiting' | 'scheduled' | 'published', Loadable<DocumentPage>> {
  byState: Record<DocumentState, Loadable<DocumentPage>>
}

/** The servers have no overview call, so the home page asks the document list its questions. */
export function useAttention(): Attention {
  const byState = {
    CLIENT_SUBMITTED: useRequests('CLIENT_SUBMITTED'),
    NNIP_REQUESTED: useRequests('NNIP_REQUESTED'),
    REVISION_REQUIRED: useRequests('REVISION_REQUIRED'),
    CLIENT_SUBMISSION_IN_PROGRESS: useRequests('CLIENT_SUBMISSION_IN_PROGRESS'),
  }
  return {
    byState,
    waiting: longestWaiting([byState.NNIP_REQUESTED, byState.REVISION_REQUIRED, byState.CLIENT_SUBMISSION_IN_PROGRESS]),
    scheduled: useTop({ type: 'DOCUMENT', dateFrom: serverDay(1), sortType: 'asc' }),
    published: useTop({ type: 'DOCUMENT', dateTo: serverDay() }),
  }
}
