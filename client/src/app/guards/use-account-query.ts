import { useEffect } from 'react'
import { accountsApi } from '~contract/accounts'
import { refresh } from '~portal/api/read-cache'
import { type Query, useRead } from '~portal/api/use-api'
import { accessIn, type CurrentAccount } from '~portal/domain/accounts/account'
import { call } from '~portal/api/call'
import { forgetAccount, rememberAccount } from '~portal/domain/accounts/last-account'
import { hasStatus } from '~portal/lib/errors'

export async function loadAccount(clientAccountId: string): Promise<CurrentAccount> {
  const request = { body: { clientAccountId } }
  const accountCall = call(accountsApi.getClientAccount, request)
  const widgetsCall = call(accountsApi.getClientAccountWidgets, request)
  // Both leave at once, but it is the account's failure that says 'unauthorised', so that one is heard first.
  await Promise.allSettled([accountCall, widgetsCall])
  return { ...(await accountCall), ...accessIn(await widgetsCall) }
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
