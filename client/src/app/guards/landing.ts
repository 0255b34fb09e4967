import type { Viewer } from '../../api/viewer'
import { links } from '../../lib/links'

/** Where a user goes by their accounts alone. */
export function accountsLanding({ ownAccounts: [first, second] }: Viewer): string {
  if (!first) return links.noClients
  return second ? links.selectClient : links.dashboard(first.id)
}

export function landing(viewer: Viewer): string {
  return viewer.isAdmin || (viewer.isContributor && viewer.ownAccounts.length === 0)
    ? links.admin
    : accountsLanding(viewer)
}
