import { type ManagedAccount, managedAccountsApi } from '~contract/managed-accounts'
import { call } from '~portal/api/call'
import { Obstacle } from '~portal/lib/errors'

export const ACCOUNT_IS_GONE = 'This account has been deleted, or is no longer in your regions.'

export async function readAccounts(): Promise<ManagedAccount[]> {
  return (await call(managedAccountsApi.listManagedAccounts, { body: {} })).accounts
}

export async function readAccount(id: string): Promise<ManagedAccount> {
  const account = (await readAccounts()).find((other) => other.id === id)
  if (!account) throw new Obstacle(ACCOUNT_IS_GONE)
  return account
}
