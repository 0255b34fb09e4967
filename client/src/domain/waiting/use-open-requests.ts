import { DOCUMENT_STATES, type DocumentSummary } from '~contract/documents'
import { isAwaited, submissionsApi } from '~contract/submissions'
import { isWhole } from '~shared/reading/left-out'
import { useApi } from '~portal/api/use-api'
import { formatDate } from '~portal/lib/format'
import { joined } from '~portal/lib/labels'
import { links } from '~portal/lib/links'
import type { AccountAccess } from '../accounts/account'
import { hasRequests, requestsOf } from '../documents/account-documents'
import { useAllDocuments } from '../documents/all-documents'
import { stateLook } from '../documents/DocumentBadges'
import { countLabel, type Waiting, waitingIn, type WaitingItem } from './waiting'

function toItem(
  { documentId, title, state, isUrgent, publicationDate }: DocumentSummary,
  clientId: string,
): WaitingItem {
  const standing =
    state === 'NNIP_REQUESTED' && publicationDate
      ? `Requested on ${formatDate(publicationDate)}`
      : state && stateLook(state).label
  return {
    key: documentId,
    title,
    detail: joined([isUrgent && 'Urgent', standing]),
    tone: isUrgent ? 'negative' : state === 'REVISION_REQUIRED' ? 'warning' : undefined,
    to: links.document(documentId, clientId),
  }
}

/** Urgent ones first. None for an account without a page that shows requests. */
export function useOpenRequests(account: AccountAccess, isWanted = true): Waiting[] {
  const isRead = isWanted && hasRequests(account)
  const query = useAllDocuments(isRead ? requestsOf(account) : null)
  const waiting = waitingIn(query, { name: 'Requests', to: links.requests(account.id) }, (requests) => ({
    items: requests
      .filter(isAwaited)
      .sort((a, b) => Number(b.isUrgent) - Number(a.isUrgent))
      .map((request) => toItem(request, account.id)),
    isPartial: !isWhole(requests) || !requests.every(({ state }) => DOCUMENT_STATES.some((known) => known === state)),
  }))
  return isRead ? [waiting] : []
}

export interface Count {
  /** Empty for none, and while it loads. */
  label: string
  isUnknown: boolean
}

export const countIn = (sources: Waiting[]): Count => ({
  label: countLabel(sources),
  isUnknown: sources.some(({ data, error }) => error || data?.isPartial),
})

/** A host's total is only known to count requests, so the list is read where it does not say how many are open. */
export function useOpenRequestCount(account: AccountAccess): Count & { isLoading: boolean } {
  const request = hasRequests(account) ? { body: { clientAccountId: account.id } } : null
  const { data, error, isLoading } = useApi(submissionsApi.getRequestTotal, request)
  const listed = useOpenRequests(account, data?.awaited === null)
  const count = listed.length > 0 ? countIn(listed) : { label: `${data?.awaited || ''}`, isUnknown: Boolean(error) }
  return { ...count, isLoading: isLoading && !error }
}
