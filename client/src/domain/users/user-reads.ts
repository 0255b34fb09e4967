import { managedAccountsApi } from '~contract/managed-accounts'
import { type AccountUser, managedUsersApi, type UserRecord } from '~contract/managed-users'
import { call } from '~portal/api/call'

export const readUser = (userId: string): Promise<UserRecord> => call(managedUsersApi.getUser, { body: { userId } })

export const readMembers = (clientAccountId: string): Promise<AccountUser[]> =>
  call(managedAccountsApi.listAccountUsers, { body: { clientAccountId } })
