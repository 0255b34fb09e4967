const path = (...segments: (string | undefined)[]): string =>
  segments.flatMap((segment) => (segment ? `/${encodeURIComponent(segment)}` : [])).join('')

/** Pages that widgets open are in `WIDGETS`. */
export const links = {
  login: '/login',
  forgotPassword: '/forgot-password',
  resetPassword: '/reset-password',
  forceReset: '/force-reset',
  selectClient: '/select-client',
  noClients: '/no-clients',
  disclaimer: (clientId?: string): string => path('disclaimer', clientId),
  legal: (clientId?: string): string => path('legal', clientId),
  security: (clientId?: string): string => path('security', clientId),
  settings: (clientId?: string): string => path('settings', clientId),
  notifications: (clientId?: string): string => path('notifications', clientId),
  preferences: (clientId?: string): string => path('preferences', clientId),
  changePassword: (clientId?: string): string => path('change-password', clientId),

  dashboard: (clientId: string): string => path('dashboard', clientId),
  document: (documentId: string, clientId: string): string => path('document-store', documentId, clientId),
  fund: (clientId: string, isin: string, variant: string): string => path('funds-overview', clientId, isin, variant),

  admin: '/admin',
  documentManagement: '/document-management',
  documentInfo: (documentId: string): string => path('document-management', documentId),
  documentAccess: (documentId: string): string => path('document-access', documentId),
  editDocument: (documentId: string): string => path('edit-document', documentId),
  addDocument: '/add-document',
  addClientDocument: (clientId: string): string => path('add-client-document', clientId),
  addRequest: (clientId?: string): string => `/add-request${clientId ? `?${new URLSearchParams({ clientId })}` : ''}`,
  addKycDocument: '/add-kyc-document',
  addBulkKycDocument: '/add-bulk-kyc-document',
  portalAccounts: '/portal-accounts',
  addPortalAccount: '/add-portal-account',
  portalAccount: (clientId: string): string => path('portal-account', clientId),
  userManagement: '/user-management',
  user: (userId: string): string => path('user', userId),
}
