import type { ReactNode } from 'react'
import { type ManagedUser, managedUsersApi } from '../../../contract/managed-users'
import { call } from '../../api/call'
import { useReload } from '../../api/use-api'
import { notify } from '../../lib/notices'
import { useAction } from '../../lib/use-action'
import { SwitchInput } from '../../ui/inputs/Toggles'

/** It shows what the server says, so it flips only after the call has succeeded. */
export function EnabledSwitch({ user, inTable }: { user: ManagedUser; inTable?: boolean }): ReactNode {
  const reload = useReload()
  const change = useAction(async (enabled: boolean) => {
    await call(managedUsersApi.setUserStatus, { body: { userId: user.userId, status: enabled ? 'enable' : 'disable' } })
    await reload(managedUsersApi.listUsers, managedUsersApi.getUser)
    notify.success(`${user.contactName} has been ${enabled ? 'enabled' : 'disabled'}`)
  })
  return (
    <SwitchInput
      label={inTable ? `${user.contactName} is enabled` : 'Enabled'}
      hideLabel={inTable}
      value={user.enabled === true}
      onChange={(enabled) => void change.run(enabled)}
      isDisabled={user.isRemovable === false}
    />
  )
}
