import { managedAccountsApi } from '../../../../contract/managed-accounts'
import { type ChosenContacts, salesforceApi } from '../../../../contract/salesforce'
import { call } from '../../../api/call'
import { useWrite } from '../../../api/use-write'
import { readMembers } from '../../../domain/users/user-reads'

export function useUpdateUsers(
  clientAccountId: string,
): (change: { add: ChosenContacts } | { removeUserIds: string[] }) => Promise<void> {
  const write = useWrite()
  return async (change) => {
    async function isSaved(): Promise<boolean> {
      const memberIds = (await readMembers(clientAccountId)).map(({ userId }) => userId)
      if ('removeUserIds' in change) return !change.removeUserIds.some((id) => memberIds.includes(id))
      const contacts = await call(salesforceApi.listSalesforceContacts, { body: { clientAccountId } })
      const joined = contacts.filter(({ userId }) => userId && memberIds.includes(userId))
      return change.add.every((added) => joined.some(({ contactId }) => contactId === added.contactId))
    }
    await write(managedAccountsApi.updateAccountUsers, { body: { clientAccountId, ...change } }, { isSaved })
  }
}
