import type { ExternalRole } from '../../../contract/common'
import { managedAccountsApi } from '../../../contract/managed-accounts'
import { type ManagedUser, managedUsersApi } from '../../../contract/managed-users'
import { notify } from '../../lib/notices'
import { type Action, useAction } from '../../lib/use-action'
import { call } from '../../api/call'
import { useReload } from '../../api/use-api'

/** Changes a user's role in one account. */
export function useSetRole({ userId, contactName }: ManagedUser, clientAccountId: string): Action<[ExternalRole]> {
  const reload = useReload()
  return useAction(async (externalRole: ExternalRole) => {
    await call(managedUsersApi.setExternalRole, { body: { userId, clientAccountId, externalRole } })
    await reload(managedUsersApi.getUser, managedAccountsApi.listAccountUsers)
    notify.success(`${contactName} now has the ${externalRole} role`)
  })
}
