import useSWR, { type SWRResponse } from 'swr'
import { accountsApi } from '../../../contract/accounts'
import type { CurrentAccount } from '../../api/account'
import { call } from '../../api/call'

async function loadAccount(clientAccountId: string): Promise<CurrentAccount> {
  const request = { body: { clientAccountId } }
  const accountCall = call(accountsApi.getClientAccount, request)
  const widgetsCall = call(accountsApi.getClientAccountWidgets, request)
  // Both leave at once, but it is the account's failure that says 'unauthorised', so that one is heard first.
  await Promise.allSettled([accountCall, widgetsCall])
  const account = await accountCall
  const { externalRole, enabledWidgets } = await widgetsCall
  const available = enabledWidgets.filter(({ enabled }) => enabled)
  return {
    ...account,
    externalRole,
    widgets: Object.fromEntries(available.map((widget) => [widget.widgetCode, widget])),
  }
}

/** Keyed by the account call's name, so that `reload(accountsApi.getClientAccount)` renews the widgets too. */
export function useAccountQuery(clientId: string | undefined): SWRResponse<CurrentAccount, Error> {
  return useSWR(clientId ? [accountsApi.getClientAccount.name, clientId] : null, ([, id]: [string, string]) =>
    loadAccount(id),
  )
}
