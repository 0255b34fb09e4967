import { managedAccountsApi } from '~contract/managed-accounts'
import type { ManagedUser } from '~contract/managed-users'
import { isWhole } from '~shared/reading/left-out'
import { call } from '~portal/api/call'
import { USER_EXPORT_COLUMNS } from '~portal/domain/users/user-labels'
import { readMembers } from '~portal/domain/users/user-reads'
import { errorMessage } from '~portal/lib/errors'
import type { ExportColumn, Gathering } from '~portal/lib/export/export-column'
import { fewAtATime } from '~portal/lib/few-at-a-time'
import { joined } from '~portal/lib/labels'

type ExportedUser = ManagedUser & { accounts: string[] }

export const EXPORT_COLUMNS: ExportColumn<ExportedUser>[] = [
  ...USER_EXPORT_COLUMNS,
  { heading: 'Portal accounts and roles', value: ({ accounts }) => accounts.join('; ') },
]

/** The list of users has neither accounts nor roles, so each account is asked. One that is missing fails the export. */
export async function withAccounts(users: ManagedUser[], { signal, onProgress }: Gathering): Promise<ExportedUser[]> {
  const { accounts } = await call(managedAccountsApi.listManagedAccounts, { body: {} })
  if (!isWhole(accounts)) throw new Error('The export would not be complete, because some accounts could not be read.')
  const inTurn = fewAtATime()
  let done = 0
  const members = await inTurn
    .map(accounts, async ({ id, name }) => {
      const found = await readMembers(id).catch((cause: unknown) => {
        throw new Error(`The users of ${name} could not be read. ${errorMessage(cause)}`, { cause })
      })
      if (!isWhole(found)) throw new Error(`Some users of ${name} could not be read.`)
      signal.throwIfAborted()
      onProgress({ done: ++done, total: accounts.length })
      return found.map(({ userId, externalRole }) => ({
        userId,
        link: joined([name, externalRole && `(${externalRole})`], ' '),
      }))
    })
    .finally(() => inTurn.clearQueue())
  const linked = new Map(users.map(({ userId }): [string, string[]] => [userId, []]))
  for (const { userId, link } of members.flat()) linked.get(userId)?.push(link)
  return users.map((user) => ({ ...user, accounts: linked.get(user.userId) ?? [] }))
}
