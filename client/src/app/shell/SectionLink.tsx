import { type ReactNode, use } from 'react'
import { Link, type LinkProps, useLocation } from 'react-router-dom'
import { joined } from '~portal/lib/labels'
import type { NavigationItem } from './menu-items'
import styles from './Navigation.module.css'
import { MenuCounts, type MenuCount } from './use-menu-counts'

/** Pages whose first segment is not that of the menu item they belong to. */
const PARENT_SECTIONS = new Map([
  ['send-document', 'document-store'],
  ['user', 'user-management'],
  ['portal-account', 'portal-accounts'],
  ['add-portal-account', 'portal-accounts'],
  ['add-document', 'document-management'],
  ['add-client-document', 'document-management'],
  ['add-request', 'document-management'],
  ['add-kyc-document', 'document-management'],
  ['add-bulk-kyc-document', 'document-management'],
  ['edit-document', 'document-management'],
  ['document-access', 'document-management'],
])

function sectionOf(path: string): string {
  const segment = path.toLowerCase().split('/')[1] ?? ''
  return PARENT_SECTIONS.get(segment) ?? segment
}

function describe({ label, meaning, isUnknown }: MenuCount): string | undefined {
  if (label) return `${label} ${meaning}`
  return isUnknown ? 'What is waiting here is not known' : undefined
}

interface SectionLinkProps extends Pick<LinkProps, 'className' | 'onClick' | 'children'> {
  item: NavigationItem
}

/**
 * A menu link that is marked as current on its own page and on the pages under it. Its count is its description, so
 * that its name stays the same.
 */
export function SectionLink({ item, children, ...props }: SectionLinkProps): ReactNode {
  const { label, to, search = '', isInternal } = item
  const { pathname } = useLocation()
  const count = use(MenuCounts).get(to)
  const description = count && describe(count)
  return (
    <Link
      {...props}
      to={to + search}
      title={description}
      aria-label={description && joined([label, isInternal && 'Internal'], ' ')}
      aria-current={pathname === to ? 'page' : sectionOf(pathname) === sectionOf(to) || undefined}
    >
      {children}
      {description && <span className={styles.count}> {count.label || '?'}</span>}
    </Link>
  )
}
