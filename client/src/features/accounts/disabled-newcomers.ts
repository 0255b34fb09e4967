import { warnOfDisabled } from '~portal/domain/users/disabled-users'
import { readMembers } from '~portal/domain/users/user-reads'

/** After contacts were added. A contact does not say whether its user is enabled, so the account's users are read. */
export async function warnOfDisabledNewcomers(accountId: string, before: { userId: string }[] = []): Promise<void> {
  // The users' list shows the same, so nothing is lost if this read fails.
  const members = await readMembers(accountId).catch(() => [])
  warnOfDisabled(members.filter(({ userId }) => !before.some((member) => member.userId === userId)))
}
