import type { ExternalRole } from '~contract/common'
import { type ManagedUser, managedUsersApi } from '~contract/managed-users'
import { reads } from '~portal/api/outcome'
import { useWrite } from '~portal/api/use-write'
import { notify } from '~portal/lib/notices'
import { type Action, useAction } from '~portal/lib/use-action'
import { readMembers } from './user-reads'

/** Changes a user's role in one account. */
export function useSetRole({ userId, contactName }: ManagedUser, clientAccountId: string): Action<[ExternalRole]> {
  const write = useWrite()
  return useAction(async (externalRole: ExternalRole) => {
    const isSaved = async (): Promise<boolean | undefined> =>
      reads((await readMembers(clientAccountId)).find((member) => member.userId === userId)?.externalRole, externalRole)
    await write(managedUsersApi.setExternalRole, { body: { userId, clientAccountId, externalRole } }, { isSaved })
    notify.success(`${contactName} now has the ${externalRole} role`)
  })
}
