import type { ExternalRole } from '~contract/common'
import { type LinkedAccount, managedUsersApi } from '~contract/managed-users'
import { type Write, write } from '~portal/api/write'
import { confirmRoles } from '~portal/domain/users/confirm-role'
import { readUser } from '~portal/domain/users/user-reads'
import { requireWhole } from '~portal/lib/require-whole'

/** Links a user to one account in this role, or with null unlinks them. */
export async function setLink(userId: string, clientAccountId: string, role: ExternalRole | null): Promise<Write> {
  const linkIn = (links: LinkedAccount[]): LinkedAccount | undefined =>
    requireWhole(links).find(({ id }) => id === clientAccountId)
  // The call replaces the whole list, so it starts from a fresh one and keeps what a colleague changed meanwhile.
  const { contactName, clientAccounts: current } = await readUser(userId)
  const before = linkIn(current)
  if (role && before) await confirmRoles([{ contactName, latest: before.externalRole, entered: role }])
  const others = current
    .filter((link) => link !== before)
    .map(({ id, externalRole }) => ({ clientAccountId: id, externalRole: externalRole ?? undefined }))
  const clientAccounts = role ? [...others, { clientAccountId, externalRole: role }] : others
  async function isSaved(): Promise<boolean> {
    const link = linkIn((await readUser(userId)).clientAccounts)
    return role && before ? link?.externalRole === role : Boolean(link) === Boolean(role)
  }
  const about = `Accounts of ${contactName}`
  return write(managedUsersApi.updateUserAccounts, { body: { userId, clientAccounts } }, { isSaved }, { about })
}
