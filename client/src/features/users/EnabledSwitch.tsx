import type { ReactNode } from 'react'
import { type ManagedUser, managedUsersApi } from '~contract/managed-users'
import { reads } from '~portal/api/outcome'
import { useWrite } from '~portal/api/use-write'
import { readUser } from '~portal/domain/users/user-reads'
import { notify } from '~portal/lib/notices'
import { ask } from '~portal/lib/questions'
import { useSaving } from '~portal/lib/use-action'
import { SwitchInput } from '~portal/ui/inputs/Toggles'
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
