/** Every path of the portal but the widgets' own. Routes, links and the links in mail all follow from it. */
export const PATHS = {
  root: '/',
  login: '/login',
  singleSignOn: '/saml',
  forgotPassword: '/forgot-password',
  resetPassword: '/reset-password',
  forceReset: '/force-reset',
  selectClient: '/select-client',
  noClients: '/no-clients',

  disclaimer: '/disclaimer/:clientId?',
  legal: '/legal/:clientId?',
  security: '/security/:clientId?',
  notFound: '*',

  dashboard: '/dashboard/:clientId',
  boardPack: '/board-pack/:clientId',

  document: '/document-store/:documentId/:clientId',
  requests: '/requests/:clientId',
  sendDocument: '/send-document/:clientId',
  download: '/download',

  compareFunds: '/funds-overview/:clientId/compare',
  fund: '/funds-overview/:clientId/:fundIsIn/:variant',

  staffSettings: '/settings',
  accountSettings: '/settings/:clientId',
  staffNotifications: '/notifications',
  accountNotifications: '/notifications/:clientId',
  preferences: '/preferences/:clientId?',
  changePassword: '/change-password/:clientId?',
  twoStep: '/two-step-verification/:clientId?',

  admin: '/admin',
  documentManagement: '/document-management',
  documentInfo: '/document-management/:documentId',
  documentAccess: '/document-access/:documentId',
  editDocument: '/edit-document/:documentId',
  addDocument: '/add-document',
  addDocuments: '/add-documents',
  addClientDocument: '/add-client-document/:clientId',
  addRequest: '/add-request',
  requestTracker: '/request-tracker',
  addKycDocument: '/add-kyc-document',
  addBulkKycDocument: '/add-bulk-kyc-document',

  portalAccounts: '/portal-accounts',
  addPortalAccount: '/add-portal-account',
  portalAccount: '/portal-account/:clientId',
  userManagement: '/user-management',
  user: '/user/:userId',
  accessReview: '/access-review',
} as const

export type PathName = keyof typeof PATHS

/** One argument for each parameter of a path, in its order. */
type Values<Path extends string> = Path extends `${string}:${string}/${infer Rest}`
  ? [string, ...Values<Rest>]
  : Path extends `${string}:${string}?`
    ? [string?]
    : Path extends `${string}:${string}`
      ? [string]
      : []

type Address<Path extends string> = Path extends `${string}:${string}` ? (...values: Values<Path>) => string : Path

function filledIn(path: string, values: (string | undefined)[]): string {
  return path.replace(/\/:\w+\??/g, () => {
    const value = values.shift()
    return value ? `/${encodeURIComponent(value)}` : ''
  })
}

/** A path without parameters as it is, and any other as a function of them. */
export const addresses = Object.fromEntries(
  Object.entries(PATHS).map(([name, path]) => [
    name,
    path.includes(':') ? (...values: (string | undefined)[]) => filledIn(path, values) : path,
  ]),
) as { [Name in PathName]: Address<(typeof PATHS)[Name]> }
