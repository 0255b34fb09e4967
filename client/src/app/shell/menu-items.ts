import { ArrowLeftRight, Building2, FolderCog, House, LayoutDashboard, type LucideIcon, Users } from 'lucide-react'
import type { WidgetCode } from '../../../contract/widgets'
import type { CurrentAccount } from '../../domain/accounts/account'
import type { Viewer } from '../../domain/users/viewer'
import { links } from '../../lib/links'
import { WIDGET_GROUPS, widgetLink, WIDGETS } from '../../domain/widgets/widgets'
import { WIDGET_ICONS } from '../../domain/widgets/widget-icons'
import { accountsLanding, soleAccountId } from '../guards/landing'

export interface NavigationItem {
  label: string
  to: string
  icon: LucideIcon
  /** Its name in the bottom menu. An item without one is not shown there. */
  shortLabel?: string
  isInternal?: boolean
}

export interface NavigationGroup {
  title?: string
  items: NavigationItem[]
}

const SHORT_LABELS: Partial<Record<WidgetCode, string>> = {
  PROCESS: 'Process',
  DOCUMENT_STORE: 'Documents',
  PERFORMANCE: 'Performance',
  FUNDS_FAVORITES: 'Funds',
  INSIGHTS: 'Insights',
}

const item = (label: string, to: string, icon: LucideIcon, shortLabel = label): NavigationItem => ({
  label,
  to,
  icon,
  shortLabel,
})

function clientNavigation({ id, widgets }: CurrentAccount): NavigationGroup[] {
  const codes = (Object.keys(WIDGETS) as WidgetCode[]).filter((code) => widgets[code])
  const groups = WIDGET_GROUPS.map((title) => ({
    title,
    items: codes
      .filter((code) => WIDGETS[code].group === title)
      .map((code) => ({
        label: WIDGETS[code].title,
        to: widgetLink(code, id),
        icon: WIDGET_ICONS[code],
        shortLabel: SHORT_LABELS[code],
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
