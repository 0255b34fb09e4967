import type { ReactNode } from 'react'
import { type ManagedUser, managedUsersApi } from '../../../contract/managed-users'
import { reads } from '../../api/outcome'
import { useWrite } from '../../api/use-write'
import { readUser } from '../../domain/users/user-reads'
import { notify } from '../../lib/notices'
import { useAction } from '../../lib/use-action'
import { SwitchInput } from '../../ui/inputs/Toggles'

/** It shows what the server says, so it flips only after the call has succeeded. */
export function EnabledSwitch({ user, inTable }: { user: ManagedUser; inTable?: boolean }): ReactNode {
  const write = useWrite()
  const change = useAction(async (enabled: boolean) => {
    const { userId } = user
    const isSaved = async (): Promise<boolean | undefined> => reads((await readUser(userId)).enabled, enabled)
    await write(
      managedUsersApi.setUserStatus,
      { body: { userId, status: enabled ? 'enable' : 'disable' } },
      { isSaved },
    )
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
