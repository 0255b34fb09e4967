import {
  ArrowLeftRight,
  Bell,
  FolderCog,
  House,
  KeyRound,
  LayoutDashboard,
  type LucideIcon,
  ShieldCheck,
  SlidersHorizontal,
  UserRound,
} from 'lucide-react'
import { generatePath } from 'react-router-dom'
import { REPORT_WIDGETS, WIDGETS } from '~contract/widgets'
import { widgetLink } from '~shared/widgets'
import type { CurrentAccount } from '~portal/domain/accounts/account'
import { lastAccountId } from '~portal/domain/accounts/last-account'
import type { Viewer } from '~portal/domain/users/viewer'
import { inMenuOrder, WIDGET_GROUPS } from '~portal/domain/widgets/widget-table'
import { getConfig } from '~portal/lib/config'
import { links } from '~portal/lib/links'
import { hasRole, hasWidget } from '../guards/decide'
import { accountsLanding, soleAccountId } from '../guards/landing'
import { routes } from '../routes'
import type { Guard } from '../routes/route'
import { WIDGET_TABLE } from '../widgets'

export interface NavigationItem {
  label: string
  to: string
  /** The part of the open page's query that goes along. */
  search?: string
  icon: LucideIcon
  /** Its name in the bottom menu. An item without one is not shown there. */
  shortLabel?: string
  isInternal?: boolean | null
}

export interface NavigationGroup {
  title?: string
  items: NavigationItem[]
}

const item = (label: string, to: string, icon: LucideIcon, shortLabel = label): NavigationItem => ({
  label,
  to,
  icon,
  shortLabel,
})

function screenItems(isListed: (guard: Guard) => boolean, clientId?: string): NavigationItem[] {
  return routes.flatMap(({ title, path, guard, menu }) =>
    menu && isListed(guard) ? item(title, generatePath(path, { clientId }), menu.icon, menu.shortTitle) : [],
  )
}

function clientNavigation(account: CurrentAccount, asOf: string | null): NavigationGroup[] {
  const { id, widgets } = account
  const dated = asOf ? `?${new URLSearchParams({ asOf })}` : undefined
  const codes = inMenuOrder(WIDGET_TABLE).filter((code) => widgets[code])
  const screens = screenItems((guard) => guard.kind === 'client' && hasWidget(account, guard), id)
  const isBoardPack = ({ to }: NavigationItem): boolean => to === links.boardPack(id)
  const boardPack = screens.filter(isBoardPack).map(({ label, to, icon }) => ({ label, to, icon, search: dated }))
  const groups = WIDGET_GROUPS.map((title) => ({
    title,
    items: [
      ...codes
        .filter((code) => WIDGET_TABLE[code].group === title)
        .map((code) => ({
          label: WIDGETS[code].title,
          to: widgetLink(code, id),
          search: REPORT_WIDGETS.some((report) => report === code) ? dated : undefined,
          icon: WIDGET_TABLE[code].icon,
          shortLabel: WIDGET_TABLE[code].shortTitle,
          isInternal: widgets[code]?.internalOnly,
        })),
      ...(title === 'Portfolio' ? boardPack : []),
    ],
  }))
  return [
    { items: screens.filter((screen) => !isBoardPack(screen)) },
    ...groups.filter(({ items }) => items.length > 0),
  ]
}

function staffNavigation(viewer: Viewer): NavigationGroup[] {
  const last = viewer.selectableAccounts.find(({ id }) => id === lastAccountId())
  return [
    { items: [item('Admin home', links.admin, House, 'Home')] },
    { title: 'Manage', items: screenItems((guard) => guard.kind !== 'client' && hasRole(viewer, guard)) },
    {
      title: 'Client view',
      items: [
        item('Select a client', links.selectClient, ArrowLeftRight, 'Clients'),
        ...(last ? [{ label: last.name, to: links.dashboard(last.id), icon: LayoutDashboard }] : []),
      ],
    },
  ]
}

function startNavigation(viewer: Viewer): NavigationItem {
  const to = accountsLanding(viewer)
  if (soleAccountId(viewer)) return item('Dashboard', to, LayoutDashboard)
  return viewer.ownAccounts.length > 0 ? item('Your accounts', to, ArrowLeftRight) : item('Home', to, House)
}

export function navigationFor(
  viewer: Viewer,
  account: CurrentAccount | undefined,
  asOf: string | null,
): NavigationGroup[] {
  if (account) return clientNavigation(account, asOf)
  return viewer.isStaff ? staffNavigation(viewer) : [{ items: [startNavigation(viewer)] }]
}

/** The ways out of a client's view, for staff who are visiting it. */
export function visitorLinks({ isAdmin, isStaff }: Viewer, account?: CurrentAccount): NavigationItem[] {
  if (!isStaff || !account) return []
  return [
    item('Perform admin tasks', isAdmin ? links.portalAccount(account.id) : links.documentManagement, FolderCog),
    item('Go back to my dashboard', links.admin, House),
  ]
}

export function settingsLinks(viewer: Viewer, account?: CurrentAccount): NavigationItem[] {
  const clientId = account?.id ?? (viewer.isStaff ? undefined : viewer.ownAccounts[0]?.id)
  const signingIn = [
    { label: 'Change password', to: links.changePassword(clientId), icon: KeyRound },
    ...(getConfig().secondFactor
      ? [{ label: 'Two-step verification', to: links.twoStep(clientId), icon: ShieldCheck }]
      : []),
  ]
  // Without an account the other pages are for staff only.
  if (!clientId && !viewer.isStaff) return signingIn
  return [
    { label: 'Personal details', to: links.settings(clientId), icon: UserRound },
    ...signingIn,
    { label: 'Notifications', to: links.notifications(clientId), icon: Bell },
    { label: 'Insight preferences', to: links.preferences(clientId), icon: SlidersHorizontal },
  ]
}
