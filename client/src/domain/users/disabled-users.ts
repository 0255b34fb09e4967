import type { ManagedUser } from '~contract/managed-users'
import { notify } from '~portal/lib/notices'

/** Linking a disabled user succeeds, and yet gives them no access. */
export function warnOfDisabled(users: Pick<ManagedUser, 'contactName' | 'enabled'>[]): void {
  for (const { contactName } of users.filter(({ enabled }) => enabled === false))
    notify.warning(`${contactName} is disabled, and cannot sign in until you enable them.`)
}
