import { createContext } from 'react'
import type { AccountAccess } from '~portal/domain/accounts/account'
import { useLimits } from '~portal/domain/waiting/use-limits'
import { useNewDocuments } from '~portal/domain/waiting/use-new-documents'
import { type Count, countIn, useOpenRequestCount } from '~portal/domain/waiting/use-open-requests'
import { links } from '~portal/lib/links'

export interface MenuCount extends Count {
  /** Follows the number, for a screen reader. */
  meaning: string
}

export const MenuCounts = createContext(new Map<string, MenuCount>())

const NO_ACCOUNT: AccountAccess = { id: '', externalRole: undefined, widgets: {} }

/** What is waiting behind the menu's items, by their addresses. */
export function useMenuCounts(account = NO_ACCOUNT): Map<string, MenuCount> {
  return new Map([
    [links.requests(account.id), { ...useOpenRequestCount(account), meaning: 'open' }],
    ...useLimits(account).map((limit) => [limit.to, { ...countIn([limit]), meaning: 'for attention' }] as const),
    ...useNewDocuments(account).map((list) => [list.to, { ...countIn([list]), meaning: 'new' }] as const),
  ])
}
