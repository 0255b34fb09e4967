import { createContext, use } from 'react'
import type { ClientAccount } from '~contract/accounts'
import type { ExternalRole } from '~contract/common'
import type { WidgetCode, WidgetSetting } from '~contract/widgets'

export interface CurrentAccount extends ClientAccount {
  externalRole: ExternalRole | undefined
  /** Only those that are available to the user. */
  widgets: Partial<Record<WidgetCode, WidgetSetting>>
}

/** Null on a page that is not about one account. */
export const AccountContext = createContext<CurrentAccount | null>(null)

/** The account in the URL, on any client page. */
export function useAccount(): CurrentAccount {
  const account = use(AccountContext)
  if (!account) throw new Error('useAccount needs a client route.')
  return account
}
