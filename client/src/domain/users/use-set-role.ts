import type { ExternalRole } from '~contract/common'
import { type AccountUser, type ManagedUser, managedUsersApi } from '~contract/managed-users'
import { writeSwitch } from '~portal/api/write-switch'
import { useSave } from '~portal/domain/editing/use-save'
import type { Action } from '~portal/lib/use-action'
import { readMembers } from './user-reads'

/** Changes a user's role in one account. */
export function useSetRole({ userId, contactName }: ManagedUser, clientAccountId: string): Action<[ExternalRole]> {
  const about = `Role of ${contactName}`
  const read = async (): Promise<AccountUser | undefined> =>
    (await readMembers(clientAccountId)).find((member) => member.userId === userId)
  return useSave(
    (role: ExternalRole) => {
      const body = { userId, clientAccountId, externalRole: role }
      return writeSwitch(managedUsersApi.setExternalRole, { body }, { read, sets: ['externalRole', role], about })
    },
    { done: (role) => `${contactName} now has the ${role} role` },
  )
}
