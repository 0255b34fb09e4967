import type { api } from '~contract'
import type { Access, ReplyOf } from '~contract/endpoint'

/** What the hosts themselves have said about the user, and about the user in the account. */
export interface Standing {
  user?: ReplyOf<typeof api.getUserDetails>
  account?: ReplyOf<typeof api.getClientAccountWidgets>
  isAccountRefused?: boolean
}

/** Whether the portal would offer this user the call, so that a refusal is a fault rather than a lack of rights. */
export function isOffered(access: Access, { user, account }: Standing): boolean {
  if (['public', 'signed-in', 'uploader', 'self-or-admin'].includes(access.kind)) return user !== undefined
  if (!account) return false
  if (access.kind === 'member') {
    const open = account.enabledWidgets.filter(
      ({ enabled, internalOnly, isFinancial }) =>
        enabled && !internalOnly && (account.externalRole !== 'Financial' || isFinancial),
    )
    return access.widgets?.some((code) => open.some(({ widgetCode }) => widgetCode === code)) ?? true
  }
  const hasRole = access.kind === 'staff' ? user?.isContributor : access.kind === 'altis' && user?.isAltis
  return Boolean(user?.isAdmin || hasRole)
}
