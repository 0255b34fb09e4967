import { Building2, FolderCog, LayoutDashboard, type LucideIcon, Users } from 'lucide-react'
import type { WidgetCode } from '../../../contract/widgets'
import type { CurrentAccount } from '../../api/account'
import type { Viewer } from '../../api/viewer'
import { links } from '../../lib/links'
import { WIDGET_GROUPS, widgetLink, WIDGETS } from '../../lib/widgets'
import { WIDGET_ICONS } from '../../ui/widget-icons'

export interface NavigationGroup {
  title?: string
  items: { label: string; to: string; icon: LucideIcon }[]
}

export function clientNavigation(account: CurrentAccount): NavigationGroup[] {
  const codes = (Object.keys(WIDGETS) as WidgetCode[]).filter((code) => account.widgets[code])
  const groups = WIDGET_GROUPS.map((title) => ({
    title,
    items: codes
      .filter((code) => WIDGETS[code].group === title)
      .map((code) => ({ label: WIDGETS[code].title, to: widgetLink(code, account.id), icon: WIDGET_ICONS[code] })),
  }))
  const dashboard = { label: 'Dashboard', to: links.dashboard(account.id), icon: LayoutDashboard }
  return [{ items: [dashboard] }, ...groups.filter(({ items }) => items.length > 0)]
}

export function staffNavigation({ isAdmin }: Viewer): NavigationGroup[] {
  const items = [
    { label: 'Admin home', to: links.admin, icon: LayoutDashboard },
    { label: 'Document management', to: links.documentManagement, icon: FolderCog },
  ]
  const adminItems = [
    { label: 'Portal accounts', to: links.portalAccounts, icon: Building2 },
    { label: 'Users', to: links.userManagement, icon: Users },
  ]
  return [{ items: isAdmin ? [...items, ...adminItems] : items }]
}
