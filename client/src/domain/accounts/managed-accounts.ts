import { managedAccountsApi } from '~contract/managed-accounts'
import { type ApiQuery, useApi } from '~portal/api/use-api'
import type { Option } from '~portal/ui/inputs/Options'

/** All of them in one call, so that a picker searches without waiting. */
export function useManagedAccounts(): ApiQuery<typeof managedAccountsApi.listManagedAccounts> {
  // A reload that failed would take the form, with its input, off the page.
  return useApi(managedAccountsApi.listManagedAccounts, { body: {} }, { revalidateOnReconnect: false })
}

/** For a filter: the regions that these accounts are in. */
export function regionOptions(accounts: readonly { region: string | null }[]): Option[] {
  const regions = [...new Set(accounts.flatMap(({ region }) => region ?? []))].sort()
  return [{ value: '', label: 'All your regions' }, ...regions.map((value) => ({ value, label: value }))]
}
