import { PanelTop } from 'lucide-react'
import type { ReactNode } from 'react'
import { generatePath } from 'react-router-dom'
import { PATHS } from '~shared/paths'
import type { CurrentAccount } from '~portal/domain/accounts/account'
import { useViewer, type Viewer } from '~portal/domain/users/viewer'
import { SearchDialog } from '~portal/features/search/SearchDialog'
import { hasRole, hasWidget } from '../guards/decide'
import { routes } from '../routes'
import type { PortalRoute } from '../routes/route'
import { type NavigationGroup, type NavigationItem, settingsLinks } from './menu-items'

/** A page that needs no record but the account, and whose guard lets the user in. */
function isListed({ path, guard, reading }: PortalRoute, viewer: Viewer, account?: CurrentAccount): boolean {
  if (guard.kind === 'client') return Boolean(account && hasWidget(account, guard)) && !/:(?!clientId$)/.test(path)
  if (guard.kind === 'staff' || guard.kind === 'admin')
    return viewer.isStaff && hasRole(viewer, guard) && !path.includes(':')
  if (path === PATHS.selectClient) return viewer.selectableAccounts.length > 1
  return reading === true && path !== PATHS.notFound
}

interface PortalSearchProps {
  account?: CurrentAccount
  groups: NavigationGroup[]
  onClose: () => void
}

/** Hands the search the portal's pages, which only the app knows. */
export default function PortalSearch({ account, groups, onClose }: PortalSearchProps): ReactNode {
  const viewer = useViewer()
  const all: NavigationItem[] = [
    ...groups.flatMap(({ items }) => items),
    ...settingsLinks(viewer, account),
    ...routes
      .filter((route) => isListed(route, viewer, account))
      .map(({ title, path }) => ({ label: title, to: generatePath(path, { clientId: account?.id }), icon: PanelTop })),
  ]
  const pages = all
    .filter((page) => page === all.find(({ label, to }) => label === page.label || to === page.to))
    .map(({ label, to, search = '', icon }) => ({ key: to, title: label, icon, open: to + search }))
  return <SearchDialog pages={pages} account={account} onClose={onClose} />
}
