import type { ReactNode } from 'react'
import { type ManagedUser, managedUsersApi } from '../../../contract/managed-users'
import { reads } from '../../api/outcome'
import { useWrite } from '../../api/use-write'
import { readUser } from '../../domain/users/user-reads'
import { notify } from '../../lib/notices'
import { ask } from '../../lib/questions'
import { useSaving } from '../../lib/use-action'
import { SwitchInput } from '../../ui/inputs/Toggles'
import { Assignments } from './Assignments'

/** An account whose deal captain or relationship manager is disabled has nobody in that place. */
async function confirmDisabling(userId: string): Promise<void> {
  const user = await readUser(userId)
  if (!user.enabled || !user.assignments?.length) return
  await ask({
    title: `Disable ${user.contactName}?`,
    body: <Assignments user={user} consequence="These accounts count on them" />,
    answers: { disable: 'Disable' },
    dismissal: 'Cancel',
  })
}

/** It shows what the server says, so it flips only after the call has succeeded. */
export function EnabledSwitch({ user, inTable }: { user: ManagedUser; inTable?: boolean }): ReactNode {
  const write = useWrite()
  const change = useSaving(async (enabled: boolean) => {
    const { userId } = user
    if (!enabled && user.isInternal) await confirmDisabling(userId)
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
