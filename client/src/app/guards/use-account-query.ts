import { useEffect } from 'react'
import useSWR, { type SWRResponse, useSWRConfig } from 'swr'
import { accountsApi } from '~contract/accounts'
import type { WidgetSetting } from '~contract/widgets'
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

/** By the account call's name, so that a write which makes it stale renews the widgets too. */
const cacheKey = (clientId: string): [string, string] => [accountsApi.getClientAccount.name, clientId]

/** Loads an account, and keeps it as the last selected one for as long as it is not refused. */
export function useAccountQuery(clientId: string | undefined): SWRResponse<CurrentAccount, Error> {
  const { mutate } = useSWRConfig()
  const query = useSWR<CurrentAccount, Error>(clientId ? cacheKey(clientId) : null, ([, id]: [string, string]) =>
    loadAccount(id),
  )
  const isRefused = hasStatus(query.error, 401)
  const isLoaded = query.data !== undefined
  useEffect(() => {
    if (!clientId) return
    if (!isRefused) return isLoaded ? rememberAccount(clientId) : undefined
    forgetAccount(clientId)
    // The next attempt must ask the server again rather than find this refusal in the cache.
    return () => void mutate(cacheKey(clientId), undefined)
  }, [clientId, isRefused, isLoaded, mutate])
  return query
}
