import * as z from 'zod'
import type { AccountChoice } from '~contract/accounts'
import { REGIONS, searchTerm } from '~contract/common'
import { DOCUMENT_STATES, type DocumentSummary } from '~contract/documents'
import { isAwaited } from '~contract/submissions'
import { searchMatcher } from '~shared/text'
import { DOCUMENT_STATE_LOOKS, stateLook } from '~portal/domain/documents/DocumentBadges'
import { byAccount, daysWaiting, isSubmitted, isSubmittedToday, longestWait } from '~portal/domain/requests/requests'
import { largestFirst } from '~portal/lib/arithmetic'
import type { ExportColumn } from '~portal/lib/export/export-column'
import { yesOrNo } from '~portal/lib/labels'
import { pageParam } from '~portal/lib/use-url-state'

export const STATE_OPTIONS = [
  { value: '', label: 'Any status' },
  { value: 'open', label: 'Waiting for the client' },
  { value: 'today', label: 'Submitted today' },
  ...DOCUMENT_STATES.map((value) => ({ value, label: DOCUMENT_STATE_LOOKS[value].label })),
] as const

export const view = z.object({
  search: searchTerm.catch(''),
  state: z.enum(STATE_OPTIONS.map(({ value }) => value)).catch(''),
  region: z.enum(['', ...REGIONS]).catch(''),
  page: pageParam,
})
export type View = z.output<typeof view>

export interface TrackedAccount {
  account: AccountChoice
  /** Those that pass the filters, the longest waiting first. */
  requests: DocumentSummary[]
  longestWait: number | null
  canBeReminded: boolean
}

function hasState(request: DocumentSummary, state: View['state']): boolean {
  if (state === 'open') return isAwaited(request)
  return state === 'today' ? isSubmittedToday(request) : !state || request.state === state
}

/** The accounts that have waited longest come first. A request is kept even if its account is not in the list. */
export function track(
  all: DocumentSummary[],
  accounts: AccountChoice[],
  { search, state, region }: Omit<View, 'page'>,
): TrackedAccount[] {
  const known = new Map(accounts.map((account) => [account.id, account]))
  const isFound = searchMatcher(search)
  return [...byAccount(all)]
    .flatMap(([id, ofAccount]): TrackedAccount[] => {
      const account = known.get(id) ?? { id, name: id || 'Account not known', mandateCode: null, region: null }
      if (region && account.region !== region) return []
      const requests = ofAccount
        .filter((request) => hasState(request, state) && isFound(request.title, account.name, account.mandateCode))
        .sort((a, b) => largestFirst(daysWaiting(a), daysWaiting(b)))
      const canBeReminded = id !== '' && requests.some(isAwaited)
      return requests.length > 0 ? [{ account, requests, longestWait: longestWait(requests), canBeReminded }] : []
    })
    .sort((a, b) => largestFirst(a.longestWait, b.longestWait) || a.account.name.localeCompare(b.account.name))
}

export const EXPORT_COLUMNS: ExportColumn<{ account: AccountChoice; request: DocumentSummary }>[] = [
  { heading: 'Portal account', value: ({ account }) => account.name },
  { heading: 'Mandate code', value: ({ account }) => account.mandateCode },
  { heading: 'Region', value: ({ account }) => account.region },
  { heading: 'Request', value: ({ request }) => request.title },
  { heading: 'Status', value: ({ request }) => request.state && stateLook(request.state).label },
  { heading: 'Days waiting', type: 'number', value: ({ request }) => daysWaiting(request) },
  { heading: 'Created', type: 'date', value: ({ request }) => request.publicationDate },
  {
    heading: 'Submitted',
    type: 'instant',
    value: ({ request }) => (isSubmitted(request) ? request.updatedDate : null),
  },
  { heading: 'Urgent', value: ({ request }) => yesOrNo(request.isUrgent) },
]
