import { managedAccountsApi } from '~contract/managed-accounts'
import type { AccountUser } from '~contract/managed-users'
import { type ChosenContacts, salesforceApi } from '~contract/salesforce'
import { call } from '~portal/api/call'
import { useWrite } from '~portal/api/use-write'
import { confirmRoles } from '~portal/domain/users/confirm-role'
import { readMembers } from '~portal/domain/users/user-reads'

/** For each contact in turn, the account's user that they are by now, if any. */
async function membersAmong(clientAccountId: string, chosen: ChosenContacts): Promise<(AccountUser | undefined)[]> {
  const members = await readMembers(clientAccountId)
  const contacts = await call(salesforceApi.listSalesforceContacts, { body: { clientAccountId } })
  return chosen.map(({ contactId }) => {
    const contact = contacts.find((other) => other.contactId === contactId)
    return members.find(({ userId }) => userId === contact?.userId)
  })
}

export function useUpdateUsers(
  clientAccountId: string,
): (change: { add: ChosenContacts } | { removeUserIds: string[] }) => Promise<void> {
  const write = useWrite()
  return async (change) => {
    if ('add' in change) {
      const members = await membersAmong(clientAccountId, change.add)
      await confirmRoles(
        change.add.flatMap(({ externalRole: entered }, index) => {
          const member = members[index]
          return member ? { contactName: member.contactName, latest: member.externalRole, entered } : []
        }),
      )
    }
    const isSaved = async (): Promise<boolean> =>
      'add' in change
        ? (await membersAmong(clientAccountId, change.add)).every(Boolean)
        : !(await readMembers(clientAccountId)).some(({ userId }) => change.removeUserIds.includes(userId))
    await write(managedAccountsApi.updateAccountUsers, { body: { clientAccountId, ...change } }, { isSaved })
  }
}
