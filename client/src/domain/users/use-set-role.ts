import type { ExternalRole } from '~contract/common'
import { type ManagedUser, managedUsersApi } from '~contract/managed-users'
import { shows } from '~portal/api/evidence'
import { write } from '~portal/api/write'
import { useSave } from '~portal/domain/editing/use-save'
import type { Action } from '~portal/lib/use-action'
import { readMembers } from './user-reads'

/** Changes a user's role in one account. */
export function useSetRole({ userId, contactName }: ManagedUser, clientAccountId: string): Action<[ExternalRole]> {
  const read = async (): Promise<ExternalRole | null | undefined> =>
    (await readMembers(clientAccountId)).find((member) => member.userId === userId)?.externalRole
  return useSave(
    (externalRole: ExternalRole) => {
      const body = { userId, clientAccountId, externalRole }
      return write(managedUsersApi.setExternalRole, { body }, shows(read, externalRole), {
        about: `Role of ${contactName}`,
      })
    },
    { done: (externalRole) => `${contactName} now has the ${externalRole} role` },
  )
}
