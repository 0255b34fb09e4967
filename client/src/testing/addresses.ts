import { PORTAL_PAGES } from '~workbench/tools/page-states/pages'

/** For every route of the portal, an address at which its page has data, and who opens it. */
export const PAGES = [
  ...PORTAL_PAGES.map(({ to, as }) => ({ to, as })),
  // Staff see this page with its editors.
  { to: '/ongoing-process/acc-1002', as: 'admin@assetmanager.example' },
]
