import { createContext } from 'react'
import { type AccountAccess, NO_ACCOUNT } from '~portal/domain/accounts/account'
import { useLimits } from '~portal/domain/waiting/use-limits'
import { useNewDocuments } from '~portal/domain/waiting/use-new-documents'
import { type Count, countIn, useOpenRequestCount } from '~portal/domain/waiting/use-open-requests'
import { links } from '~portal/lib/links'

export interface MenuCount extends Count {
  /** Follows the number, for a screen reader. */
  meaning: string
}

export const MenuCounts = createContext(new Map<string, MenuCount>())

/** What is waiting behind the menu's items, by their addresses. */
export function useMenuCounts(account: AccountAccess = NO_ACCOUNT): Map<string, MenuCount> {
  const requests = useOpenRequestCount(account)
  // The page may make calls of the same kind, and its own come first.
  const later = requests.isLoading ? NO_ACCOUNT : account
  return new Map<string, MenuCount>([
    [links.requests(account.id), { ...requests, meaning: 'open' }],
    ...useLimits(later).map((limit) => [limit.to, { ...countIn([limit]), meaning: 'for attention' }] as const),
    ...useNewDocuments(later).map((list) => [list.to, { ...countIn([list]), meaning: 'new' }] as const),
  ])
}
