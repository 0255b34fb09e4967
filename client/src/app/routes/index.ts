import { type Guard, type PortalRoute, readingRoute, route, widgetRoute } from './route'

const PUBLIC: Guard = { kind: 'public' }
const GUEST: Guard = { kind: 'guest' }
const SIGNED_IN: Guard = { kind: 'signed-in' }
const CLIENT: Guard = { kind: 'client' }
const FUNDS: Guard = { kind: 'client', widgets: ['FUNDS_FAVORITES'] }
/** A client who has only the process still opens its requests on the document pages. */
const DOCUMENTS: Guard = { kind: 'client', widgets: ['DOCUMENT_STORE', 'PROCESS'] }
const STAFF: Guard = { kind: 'staff' }
const STAFF_OR_CAPTAIN: Guard = { kind: 'staff', dealCaptain: true }
const ADMIN: Guard = { kind: 'admin' }

const signIn: PortalRoute['page'] = () => import('../../features/auth/SignInPage')
const personalDetails: PortalRoute['page'] = () => import('../../features/settings/PersonalDetailsPage')
const notifications: PortalRoute['page'] = () => import('../../features/settings/NotificationsPage')

/** Every page of the portal. */
// prettier-ignore
export const routes: PortalRoute[] = [
  route('/', 'Sign in', GUEST, signIn),
  route('/login', 'Sign in', GUEST, signIn),
  route('/saml', 'Single sign-on', PUBLIC, () => import('../../features/auth/SingleSignOnPage')),
  route('/forgot-password', 'Forgot your password?', PUBLIC, () => import('../../features/auth/ForgotPasswordPage')),
  route('/reset-password', 'Reset your password', GUEST, () => import('../../features/auth/ResetPasswordPage')),
  route('/force-reset', 'Update your password', PUBLIC, () => import('../../features/auth/ForceResetPage')),
  route('/select-client', 'Select an account', SIGNED_IN, () => import('../../features/selection/SelectClientPage')),
  route('/no-clients', 'No accounts', SIGNED_IN, () => import('../../features/selection/NoClientsPage')),

  readingRoute('/disclaimer/:clientId?', 'Disclaimer', () => import('../../features/information/DisclaimerPage')),
  readingRoute('/legal/:clientId?', 'Legal information', () => import('../../features/information/LegalPage')),
  readingRoute('/security/:clientId?', 'Security', () => import('../../features/information/SecurityPage')),
  readingRoute('*', 'Page not found', () => import('../../features/information/NotFoundPage')),

  route('/dashboard/:clientId', 'Dashboard', CLIENT, () => import('../dashboard/DashboardPage')),
  widgetRoute('INSIGHTS', () => import('../../features/insights/InsightsPage')),
  widgetRoute('VIDEO_CARD', () => import('../../features/insights/VideosPage')),
  widgetRoute('EVENTS', () => import('../../features/insights/EventsPage')),

  widgetRoute('DOCUMENT_STORE', () => import('../../features/documents/DocumentStorePage')),
  widgetRoute('PROCESS', () => import('../../features/process/ProcessPage')),
  route('/document-store/:documentId/:clientId', 'Document', DOCUMENTS, () => import('../../features/documents/DocumentPage')),
  route('/send-document/:clientId', 'Send a document', DOCUMENTS, () => import('../../features/documents/SendDocumentPage')),
  route('/download', 'Download', PUBLIC, () => import('../../features/documents/DownloadPage')),

  widgetRoute('FUNDS_FAVORITES', () => import('../../features/funds/lists/FundsPage')),
  route('/funds-overview/:clientId/compare', 'Compare funds', FUNDS, () => import('../../features/funds/compare/ComparePage')),
  route('/funds-overview/:clientId/:fundIsIn/:variant', 'Fund details', FUNDS, () => import('../../features/funds/details/FundDetailsPage')),
  widgetRoute('WHOLESALE_MASTERLIST', () => import('../../features/funds/masterlist/MasterlistPage')),

  widgetRoute('PERFORMANCE', () => import('../../features/portfolio/performance/PerformancePage')),
  widgetRoute('ASSET_MIX_IBOR', () => import('../../features/portfolio/asset-mix/InvestmentMixPage')),
  widgetRoute('ASSET_MIX', () => import('../../features/portfolio/asset-mix/AccountingMixPage')),
  widgetRoute('TRANSACTIONS', () => import('../../features/portfolio/transactions/TransactionsPage')),
  widgetRoute('SOC_IBOR', () => import('../../features/portfolio/statement/StatementPage')),
  widgetRoute('ALT_CREDIT', () => import('../../features/portfolio/alternative-credit/AlternativeCreditPage')),
  widgetRoute('IMPACT_BONDS', () => import('../../features/portfolio/impact/ImpactBondsPage')),
  widgetRoute('COVERAGE_RATIO', () => import('../../features/portfolio/coverage/CoverageRatioPage')),
  widgetRoute('LDI_TOOL', () => import('../../features/portfolio/ldi/LdiToolPage')),
  widgetRoute('COLLATERAL_DATA', () => import('../../features/portfolio/collateral/CollateralPage')),
  widgetRoute('IC_DEMO_DASHBOARD', () => import('../../features/portfolio/committee/CommitteePage')),

  route('/settings', 'Personal details', STAFF, personalDetails),
  route('/settings/:clientId', 'Personal details', CLIENT, personalDetails),
  route('/notifications', 'Notifications', STAFF, notifications),
  route('/notifications/:clientId', 'Notifications', CLIENT, notifications),
  route('/preferences/:clientId?', 'Insight preferences', SIGNED_IN, () => import('../../features/insights/PreferencesPage')),
  route('/change-password/:clientId?', 'Change password', SIGNED_IN, () => import('../../features/auth/ChangePasswordPage')),

  route('/admin', 'Admin home', STAFF, () => import('../../features/admin-home/AdminHomePage')),
  route('/document-management', 'Document management', STAFF, () => import('../../features/document-management/list/DocumentManagementPage')),
  route('/document-management/:documentId', 'Document info', STAFF, () => import('../../features/document-management/info/DocumentInfoPage')),
  route('/document-access/:documentId', 'Access list', STAFF, () => import('../../features/document-management/info/AccessListPage')),
  route('/edit-document/:documentId', 'Edit document', STAFF_OR_CAPTAIN, () => import('../../features/document-management/edit/EditDocumentPage')),
  route('/add-document', 'Add document', STAFF, () => import('../../features/document-management/wizards/AddDocumentPage')),
  route('/add-client-document/:clientId', 'Add client document', STAFF, () => import('../../features/document-management/wizards/AddClientDocumentPage')),
  route('/add-request', 'Request a document', STAFF_OR_CAPTAIN, () => import('../../features/document-management/wizards/AddRequestPage')),
  route('/add-kyc-document', 'Add KYC document', ADMIN, () => import('../../features/document-management/wizards/AddKycDocumentPage')),
  route('/add-bulk-kyc-document', 'Bulk KYC request', ADMIN, () => import('../../features/document-management/wizards/BulkKycPage')),

  route('/portal-accounts', 'Portal accounts', ADMIN, () => import('../../features/accounts/AccountsPage')),
  route('/add-portal-account', 'Add a portal account', ADMIN, () => import('../../features/accounts/add/AddAccountPage')),
  route('/portal-account/:clientId', 'Portal account', ADMIN, () => import('../../features/accounts/detail/AccountPage')),
  route('/user-management', 'Users', ADMIN, () => import('../../features/users/UsersPage')),
  route('/user/:userId', 'User', ADMIN, () => import('../../features/users/UserPage')),
]
