import { generatePath } from 'react-router-dom'
import type { CurrentAccount } from '~portal/domain/accounts/account'
import type { Viewer } from '~portal/domain/users/viewer'
import { links } from '~portal/lib/links'
import { MESSAGES } from '~portal/lib/messages'
import type { Guard, PortalRoute } from '../routes/route'
import { accountLanding, accountsLanding, landsOnAdminHome, soleAccountId } from './landing'

// Where a signed-in user may go. This is a convenience for them: the servers enforce all of it themselves.

export interface Visit {
  route: Pick<PortalRoute, 'path' | 'guard' | 'reading'>
  /** The URL's. */
  clientId?: string
  passwordExpired: boolean
  /** The page that led to signing in. */
  deepLink?: string
  lastAccountId?: string
  /** The user chose another account, and the portal chose the page. */
  isSwitch?: boolean
  /** Undefined while it loads. */
  viewer?: Viewer
}

export interface Redirection {
  to: string
  message?: string
  /** For a detour that is no refusal. */
  remark?: string
  /** The same page under its full address, so the query string stays. */
  isSamePage?: true
}

export type Decision = 'show' | 'wait' | Redirection

const takesOptionalAccount = ({ path }: Visit['route']): boolean => path.endsWith('/:clientId?')

/** The account that the page is about. On a staff page the URL's `clientId` is that page's own business. */
export function pageAccountId({ route, clientId }: Visit): string | undefined {
  return route.guard.kind === 'client' || takesOptionalAccount(route) ? clientId : undefined
}

/** The account to load: the page's, the one to land on, or the last selected. Staff without one are in admin mode. */
export function accountToLoad(visit: Visit): string | undefined {
  const { route, viewer, deepLink, lastAccountId } = visit
  if (route.guard.kind === 'guest') return viewer && !deepLink && !viewer.isAdmin ? soleAccountId(viewer) : undefined
  return pageAccountId(visit) ?? (viewer && !viewer.isStaff ? lastAccountId : undefined)
}

export function hasRole(viewer: Viewer, guard: Guard): boolean {
  if (guard.kind === 'admin') return viewer.isAdmin
  if (guard.kind === 'contributor') return viewer.isContributor
  return guard.kind !== 'staff' || viewer.isStaff || (guard.dealCaptain === true && viewer.isInternal)
}

export function hasWidget({ widgets }: CurrentAccount, guard: Guard): boolean {
  return guard.kind !== 'client' || (guard.widgets?.some((code) => widgets[code]) ?? true)
}

const REFUSED_ACCOUNT = { to: links.selectClient, message: MESSAGES.unauthorised }

function land({ deepLink, viewer }: Visit, account?: CurrentAccount | 'refused'): Decision {
  if (deepLink) return { to: deepLink }
  if (!viewer) return 'wait'
  if (landsOnAdminHome(viewer)) return { to: links.admin }
  if (!soleAccountId(viewer)) return { to: accountsLanding(viewer) }
  if (!account) return 'wait'
  return account === 'refused' ? REFUSED_ACCOUNT : { to: accountLanding(account) }
}

function withoutAccount({ route, lastAccountId }: Visit, viewer: Viewer): Decision {
  const withAccount = (clientId: string): Decision => ({ to: generatePath(route.path, { clientId }), isSamePage: true })
  if (route.guard.kind === 'client') return lastAccountId ? withAccount(lastAccountId) : { to: links.selectClient }
  // The settings pages link to each other, and their bare addresses are for staff.
  const clientId = lastAccountId ?? viewer.ownAccounts[0]?.id
  return takesOptionalAccount(route) && !viewer.isStaff && clientId ? withAccount(clientId) : 'show'
}

/** `account` is the one that `accountToLoad` names, once it has loaded or been refused. */
export function decide(visit: Visit, account?: CurrentAccount | 'refused'): Decision {
  const { route, viewer, passwordExpired } = visit
  const { guard } = route
  if (guard.kind === 'public') return 'show'
  if (passwordExpired) return { to: links.forceReset }
  if (guard.kind === 'guest') return land(visit, account)
  if (!viewer) return 'wait'
  if (!hasRole(viewer, guard)) return { to: accountsLanding(viewer), message: MESSAGES.unauthorised }
  if (!pageAccountId(visit)) return withoutAccount(visit, viewer)
  if (!account) return 'wait'
  if (account === 'refused') return REFUSED_ACCOUNT
  if (!hasWidget(account, guard)) {
    if (visit.isSwitch) return { to: links.dashboard(account.id), remark: `${account.name} does not have that page.` }
    const message = account.externalRole === 'Financial' ? MESSAGES.unauthorisedRole : MESSAGES.unauthorised
    return { to: links.selectClient, message }
  }
  return 'show'
}
