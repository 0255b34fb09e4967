import { widgetLink } from '~shared/widgets'
import type { CurrentAccount } from '~portal/domain/accounts/account'
import type { Viewer } from '~portal/domain/users/viewer'
import { links } from '~portal/lib/links'

/** Where a user goes by their accounts alone. */
export function accountsLanding({ ownAccounts: [first, second] }: Viewer): string {
  if (!first) return links.noClients
  return second ? links.selectClient : links.dashboard(first.id)
}

export function landsOnAdminHome({ isAdmin, isContributor, ownAccounts }: Viewer): boolean {
  return isAdmin || (isContributor && ownAccounts.length === 0)
}

export function soleAccountId({ ownAccounts: [first, second] }: Viewer): string | undefined {
  return second ? undefined : first?.id
}

export function accountLanding({ id, processType, widgets }: CurrentAccount): string {
  return processType === 'onboarding' && widgets.PROCESS ? widgetLink('PROCESS', id) : links.dashboard(id)
}

/** Only a path of this portal: browsers read `//host` and `/\host` as another site, and skip tabs and line breaks. */
export function safeDeepLink(link: unknown): string | undefined {
  return typeof link === 'string' && /^\/(?![/\\])[^\t\n\r]*$/.test(link) ? link : undefined
}
