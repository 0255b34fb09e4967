import { ArrowLeftRight, Building2, FolderCog, House, LayoutDashboard, type LucideIcon, Users } from 'lucide-react'
import { widgetLink, WIDGETS_IN_ORDER } from '../../../shared/widgets'
import type { CurrentAccount } from '../../domain/accounts/account'
import type { Viewer } from '../../domain/users/viewer'
import { WIDGET_GROUPS } from '../../domain/widgets/widget-table'
import { links } from '../../lib/links'
import { accountsLanding, soleAccountId } from '../guards/landing'
import { WIDGET_TABLE } from '../widgets'

export interface NavigationItem {
  label: string
  to: string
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

function clientNavigation({ id, widgets }: CurrentAccount): NavigationGroup[] {
  const codes = WIDGETS_IN_ORDER.filter((code) => widgets[code])
  const groups = WIDGET_GROUPS.map((title) => ({
    title,
    items: codes
      .filter((code) => WIDGET_TABLE[code].group === title)
      .map((code) => ({
        label: WIDGET_TABLE[code].title,
        to: widgetLink(code, id),
        icon: WIDGET_TABLE[code].icon,
        shortLabel: WIDGET_TABLE[code].shortTitle,
        isInternal: widgets[code]?.internalOnly,
      })),
  }))
  return [
    { items: [item('Dashboard', links.dashboard(id), LayoutDashboard)] },
    ...groups.filter(({ items }) => items.length > 0),
  ]
}

function staffNavigation({ isAdmin, selectableAccounts }: Viewer, lastAccountId?: string): NavigationGroup[] {
  const last = selectableAccounts.find(({ id }) => id === lastAccountId)
  const adminItems = [
    item('Portal accounts', links.portalAccounts, Building2, 'Accounts'),
    item('Users', links.userManagement, Users),
  ]
  return [
    { items: [item('Admin home', links.admin, House, 'Home')] },
    {
      title: 'Manage',
      items: [
        item('Document management', links.documentManagement, FolderCog, 'Documents'),
        ...(isAdmin ? adminItems : []),
      ],
    },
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

export function navigationFor(viewer: Viewer, account?: CurrentAccount, lastAccountId?: string): NavigationGroup[] {
  if (account) return clientNavigation(account)
  return viewer.isStaff ? staffNavigation(viewer, lastAccountId) : [{ items: [startNavigation(viewer)] }]
}

/** The ways out of a client's view, for staff who are visiting it. */
export function visitorLinks({ isAdmin, isStaff }: Viewer, account?: CurrentAccount): NavigationItem[] {
  if (!isStaff || !account) return []
  return [
    item('Perform admin tasks', isAdmin ? links.portalAccount(account.id) : links.documentManagement, FolderCog),
    item('Go back to my dashboard', links.admin, House),
  ]
}
