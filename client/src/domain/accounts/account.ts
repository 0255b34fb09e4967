import { createContext, use } from 'react'
import type { accountsApi, ClientAccount } from '~contract/accounts'
import type { ExternalRole } from '~contract/common'
import type { ReplyOf } from '~contract/endpoint'
import type { WidgetCode, WidgetSetting } from '~contract/widgets'
import { getConfig } from '~portal/lib/config'

/** What the user may open in an account. */
export interface AccountAccess {
  id: string
  externalRole: ExternalRole | undefined
  /** Only those that are available to the user. */
  widgets: Partial<Record<WidgetCode, WidgetSetting>>
}

/** It has no widgets, so a hook that is given it reads nothing. */
export const NO_ACCOUNT: AccountAccess = { id: '', externalRole: undefined, widgets: {} }

export type CurrentAccount = ClientAccount & AccountAccess

/** Those for which the configuration says that the hosts have no code. */
function unguardedWidgets(): WidgetSetting[] {
  return Object.entries(getConfig().widgetCodes)
    .filter(([, hostCode]) => hostCode === null)
    .map(([widgetCode]) => ({
      widgetCode,
      enabled: true,
      internalOnly: false,
      isFinancial: false,
      widgetProperty: null,
    }))
}

export function accessIn({
  externalRole,
  enabledWidgets,
}: ReplyOf<typeof accountsApi.getClientAccountWidgets>): Omit<AccountAccess, 'id'> {
  const available = [
    ...(externalRole === 'Financial' ? [] : unguardedWidgets()),
    ...enabledWidgets.filter(({ enabled }) => enabled),
  ]
  return {
    externalRole: externalRole ?? undefined,
    widgets: Object.fromEntries(available.map((widget) => [widget.widgetCode, widget])),
  }
}

/** Null on a page that is not about one account. */
export const AccountContext = createContext<CurrentAccount | null>(null)

/** The account in the URL, on any client page. */
export function useAccount(): CurrentAccount {
  const account = use(AccountContext)
  if (!account) throw new Error('useAccount needs a client route.')
  return account
}
