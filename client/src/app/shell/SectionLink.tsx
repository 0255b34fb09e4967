import type { ReactNode } from 'react'
import { Link, type LinkProps, useLocation } from 'react-router-dom'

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

/** A menu link that is marked as current on its own page and on the pages under it. */
export function SectionLink(props: LinkProps & { to: string }): ReactNode {
  const { pathname } = useLocation()
  const isInSection = sectionOf(pathname) === sectionOf(props.to)
  return <Link {...props} aria-current={pathname === props.to ? 'page' : isInSection || undefined} />
}
