import type { ReactNode } from 'react'
import { type ManagedUser, managedUsersApi } from '~contract/managed-users'
import { writeSwitch } from '~portal/api/write-switch'
import { useSave } from '~portal/domain/editing/use-save'
import { readUser } from '~portal/domain/users/user-reads'
import { ask } from '~portal/lib/questions'
import { SwitchInput } from '~portal/ui/inputs/Toggles'
import { Assignments, mayBeInternal } from './Assignments'

/** An account whose deal captain or relationship manager is disabled has nobody in that place. */
async function confirmDisabling(userId: string): Promise<void> {
  const user = await readUser(userId)
  if (user.enabled === false || user.assignments?.length === 0) return
  await ask({
    title: `Disable ${user.contactName}?`,
    body: <Assignments user={user} consequence="These accounts count on them" />,
    answers: { disable: 'Disable' },
    dismissal: 'Cancel',
  })
}

/** It shows what the server says, so it flips only after the call has succeeded. */
export function EnabledSwitch({ user, inTable }: { user: ManagedUser; inTable?: boolean }): ReactNode {
  const { userId, contactName: about } = user
  const read = (): Promise<ManagedUser> => readUser(userId)
  const change = useSave(
    async (enabled: boolean) => {
      if (!enabled && mayBeInternal(user)) await confirmDisabling(userId)
      const body = { userId, status: enabled ? 'enable' : 'disable' } as const
      return writeSwitch(managedUsersApi.setUserStatus, { body }, { read, sets: ['enabled', enabled], about })
    },
    { done: (enabled) => `${about} has been ${enabled ? 'enabled' : 'disabled'}` },
  )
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
