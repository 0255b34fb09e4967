import type { ExternalRole } from '~contract/common'
import { managedUsersApi } from '~contract/managed-users'
import { useWrite } from '~portal/api/use-write'
import { confirmRoles } from '~portal/domain/users/confirm-role'
import { readUser } from '~portal/domain/users/user-reads'
import { requireWhole } from '~portal/lib/require-whole'

/** Links a user to one account in this role, or with null unlinks them. */
export function useSaveLink(
  userId: string,
): (clientAccountId: string, externalRole: ExternalRole | null) => Promise<void> {
  const write = useWrite()
  return async (clientAccountId, externalRole) => {
    // The call replaces the whole list, so it starts from a fresh one and keeps what a colleague changed meanwhile.
    const { contactName, clientAccounts: current } = await readUser(userId)
    const others = requireWhole(current)
      .filter(({ id }) => id !== clientAccountId)
      .map((other) => ({ clientAccountId: other.id, externalRole: other.externalRole ?? undefined }))
    const latest = current.find(({ id }) => id === clientAccountId)?.externalRole
    if (externalRole) await confirmRoles([{ contactName, latest, entered: externalRole }])
    const clientAccounts = externalRole ? [...others, { clientAccountId, externalRole }] : others
    const isSaved = async (): Promise<boolean> =>
      (await readUser(userId)).clientAccounts.some(({ id }) => id === clientAccountId) === (externalRole !== null)
    await write(managedUsersApi.updateUserAccounts, { body: { userId, clientAccounts } }, { isSaved })
  }
}
