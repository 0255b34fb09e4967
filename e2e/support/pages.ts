const signedOut = ['/', '/login', '/forgot-password', '/reset-password', '/saml', '/disclaimer', '/legal', '/security', '/download', '/no-such-page']

const widgetPages = [
  'dashboard', 'document-store', 'ongoing-process', 'send-document', 'performance', 'asset-mix-ibor', 'placeholder', 'transactions', 'soc',
  'AltCreditDashboard', 'impact-bonds', 'coverage-ratio', 'ldi-tool', 'collateral-data', 'IcDemoDashboard', 'funds-overview', 'insights',
  'videos', 'events', 'settings', 'notifications', 'preferences', 'change-password',
]

const BY_PERSONA = {
  'client@pension.example': [
    ...widgetPages.map((page) => `/${page}/acc-1001`),
    '/document-store/req-103/acc-1001',
    '/funds-overview/acc-1001/LU9100000009/all',
    '/funds-overview/acc-1001/compare?funds=LU9100000009,LU9100000173',
  ],
  'multi@consultant.example': ['/select-client'],
  'none@prospect.example': ['/no-clients', '/preferences'],
  'expired@pension.example': ['/force-reset'],
  'altis@wholesale.example': ['/wholesale-masterlist/acc-1004'],
  'admin@assetmanager.example': [
    '/admin', '/ongoing-process/acc-1002', '/document-management', '/document-management/req-105', '/document-access/doc-10001', '/edit-document/doc-10001',
    '/add-document', '/add-client-document/acc-1001', '/add-request', '/add-kyc-document', '/add-bulk-kyc-document',
    '/portal-accounts', '/add-portal-account', '/portal-account/acc-1001', '/user-management', '/user/00000000-0000-4000-8000-000000000001',
    '/settings', '/notifications',
  ],
}

/** For every route of the portal, an address at which its page has data, and who opens it. */
export const PAGES = [
  ...signedOut.map((to) => ({ to, as: undefined })),
  ...Object.entries(BY_PERSONA).flatMap(([as, paths]) => paths.map((to) => ({ to, as }))),
]
