import { accountsApi } from '../../../contract/accounts'
import type { ExternalRole } from '../../../contract/common'
import { managedUsersApi } from '../../../contract/managed-users'
import { call } from '../../api/call'
import { useReload } from '../../api/use-api'

/** Links a user to one account in this role, or with null unlinks them. */
export function useSaveLink(
  userId: string,
): (clientAccountId: string, externalRole: ExternalRole | null) => Promise<void> {
  const reload = useReload()
  return async (clientAccountId, externalRole) => {
    // The call replaces the whole list, so it starts from a fresh one and keeps what a colleague changed meanwhile.
    const { clientAccounts: current } = await call(managedUsersApi.getUser, { body: { userId } })
    const others = current.filter(({ id }) => id !== clientAccountId).map(({ id }) => ({ clientAccountId: id }))
    const clientAccounts = externalRole ? [...others, { clientAccountId, externalRole }] : others
    await call(managedUsersApi.updateUserAccounts, { body: { userId, clientAccounts } })
    await reload(managedUsersApi.getUser, managedUsersApi.listUsers, accountsApi.getUserDetails)
  }
}
