import { accountsApi } from '../../../../contract/accounts'
import { managedAccountsApi } from '../../../../contract/managed-accounts'
import { type ChosenContacts, salesforceApi } from '../../../../contract/salesforce'
import { call } from '../../../api/call'
import { useReload } from '../../../api/use-api'

export function useUpdateUsers(
  clientAccountId: string,
): (change: { add: ChosenContacts } | { removeUserIds: string[] }) => Promise<void> {
  const reload = useReload()
  return async (change) => {
    await call(managedAccountsApi.updateAccountUsers, { body: { clientAccountId, ...change } })
    await reload(
      managedAccountsApi.listAccountUsers,
      managedAccountsApi.listManagedAccounts,
      salesforceApi.listSalesforceContacts,
      accountsApi.getUserDetails,
    )
  }
}
