import { useEffect } from 'react'
import { accountsApi } from '~contract/accounts'
import type { WidgetSetting } from '~contract/widgets'
import { refresh } from '~portal/api/read-cache'
import { type Query, useRead } from '~portal/api/use-api'
import type { CurrentAccount } from '~portal/domain/accounts/account'
import { call } from '~portal/api/call'
import { forgetAccount, rememberAccount } from '~portal/domain/accounts/last-account'
import { getConfig } from '~portal/lib/config'
import { hasStatus } from '~portal/lib/errors'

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

export async function loadAccount(clientAccountId: string): Promise<CurrentAccount> {
  const request = { body: { clientAccountId } }
  const accountCall = call(accountsApi.getClientAccount, request)
  const widgetsCall = call(accountsApi.getClientAccountWidgets, request)
  // Both leave at once, but it is the account's failure that says 'unauthorised', so that one is heard first.
  await Promise.allSettled([accountCall, widgetsCall])
  const account = await accountCall
  const { externalRole, enabledWidgets } = await widgetsCall
  const available = [
    ...(externalRole === 'Financial' ? [] : unguardedWidgets()),
    ...enabledWidgets.filter(({ enabled }) => enabled),
  ]
  return {
    ...account,
    externalRole: externalRole ?? undefined,
    widgets: Object.fromEntries(available.map((widget) => [widget.widgetCode, widget])),
  }
}

/** Loads an account, and keeps it as the last selected one for as long as it is not refused. */
export function useAccountQuery(clientId: string | undefined): Query<CurrentAccount> {
  const query = useRead(accountsApi.getClientAccount, loadAccount, clientId ? [clientId] : null)
  const isRefused = hasStatus(query.error, 401)
  const isLoaded = query.data !== undefined
  useEffect(() => {
    if (!clientId) return
    if (!isRefused) return isLoaded ? rememberAccount(clientId) : undefined
    forgetAccount(clientId)
    // The next attempt must ask the server again rather than find this refusal in the cache.
    return () => void refresh([accountsApi.getClientAccount.name])
  }, [clientId, isRefused, isLoaded])
  return query
}
