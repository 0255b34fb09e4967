import type { DocumentSummary } from '~contract/documents'
import { isAwaited, submissionsApi } from '~contract/submissions'
import { serverDay } from '~portal/api/server-day'
import { serverNow } from '~portal/api/session'
import type { Query } from '~portal/api/use-api'
import { type Write, write } from '~portal/api/write'
import { largestFirst } from '~portal/lib/arithmetic'
import { daysBetween } from '~portal/lib/days'
import { countOf, formatDayOf } from '~portal/lib/format'
import { useAllDocuments } from '../documents/all-documents'

export interface Client {
  id: string
  name: string
}

export const ALL_REQUESTS = { query: { type: 'DOCUMENT_REQUEST' }, body: {} } as const

/** Those of the caller's regions, whole: hosts are only known to filter them by a search. */
export const useAllRequests = (): Query<DocumentSummary[]> => useAllDocuments(ALL_REQUESTS)

export const isSubmitted = ({ state }: DocumentSummary): boolean => state === 'CLIENT_SUBMITTED'

/** A submitted request cannot be edited, so its last change is its submission. The day is the reader's own. */
export function isSubmittedToday(request: DocumentSummary): boolean {
  return isSubmitted(request) && formatDayOf(request.updatedDate) === formatDayOf(new Date(serverNow()).toISOString())
}

/** For `sort`. */
export const newestFirst = (a: DocumentSummary, b: DocumentSummary): number =>
  (b.updatedDate ?? '').localeCompare(a.updatedDate ?? '')

/** Since it was asked for, or sent back. Null if nothing is awaited, or the host gave no date. */
export function daysWaiting(request: DocumentSummary): number | null {
  const since = request.state === 'REVISION_REQUIRED' ? request.updatedDate?.slice(0, 10) : request.publicationDate
  return since && isAwaited(request) ? Math.max(0, daysBetween(since, serverDay())) : null
}

export const describeWait = (days: number | null): string | undefined =>
  days === null ? undefined : days === 0 ? 'since today' : countOf(days, 'day')

export const longestWait = (requests: DocumentSummary[]): number | null =>
  requests.map(daysWaiting).sort(largestFirst)[0] ?? null

/** In the order in which the accounts first occur. The key is empty for requests that came without their account. */
export function byAccount(requests: readonly DocumentSummary[]): Map<string, DocumentSummary[]> {
  const groups = new Map<string, DocumentSummary[]>()
  for (const request of requests) {
    const group = groups.get(request.clientId ?? '') ?? []
    groups.set(request.clientId ?? '', group)
    group.push(request)
  }
  return groups
}

export function reminder({ id: clientId, name }: Client, reminderText: string): Write {
  const body = { clientId, reminderText, isReminderText: reminderText !== '' }
  return write(submissionsApi.sendReminder, { body }, 'none', { about: `Reminder to ${name}` })
}

/** The state of a link to a submission: the ones that its Next goes through. */
export interface SubmissionQueue {
  submissionIds: string[]
}

export const queueOf = (requests: DocumentSummary[]): SubmissionQueue => ({
  submissionIds: requests.filter(isSubmitted).map(({ documentId }) => documentId),
})
