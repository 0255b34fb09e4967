import { type ManagedAccount, managedAccountsApi } from '~contract/managed-accounts'
import type { AccountUser } from '~contract/managed-users'
import { type ChosenContacts, salesforceApi } from '~contract/salesforce'
import { call } from '~portal/api/call'
import { type Write, write } from '~portal/api/write'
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

export async function addMembers({ id: clientAccountId, name }: ManagedAccount, add: ChosenContacts): Promise<Write> {
  const before = await membersAmong(clientAccountId, add)
  await confirmRoles(
    add.flatMap(({ externalRole: entered }, index) => {
      const member = before[index]
      return member ? { contactName: member.contactName, latest: member.externalRole, entered } : []
    }),
  )
  // It is all or nothing, so one is enough, whatever a colleague has done to the others since.
  const isSaved = async (): Promise<boolean> =>
    (await membersAmong(clientAccountId, add)).some(
      (member, index) => member && member.externalRole !== before[index]?.externalRole,
    )
  const request = { body: { clientAccountId, add } }
  return write(managedAccountsApi.updateAccountUsers, request, { isSaved }, { about: `New users of ${name}` })
}

export function removeMember(clientAccountId: string, { userId, contactName }: AccountUser): Write {
  const isSaved = async (): Promise<boolean> =>
    !(await readMembers(clientAccountId)).some((member) => member.userId === userId)
  const request = { body: { clientAccountId, removeUserIds: [userId] } }
  return write(managedAccountsApi.updateAccountUsers, request, { isSaved }, { about: contactName })
}
