import { BookText, Building2, FolderCog, Inbox, LayoutDashboard, ListChecks, UserCheck, Users } from 'lucide-react'
import { REPORT_WIDGETS, WIDGET_CODES } from '~contract/widgets'
import { type PathName, PATHS } from '~shared/paths'
import { type Guard, inMenu, type PortalRoute, readingScreen, type Screen, screen, widgetRoute } from './route'

const PUBLIC: Guard = { kind: 'public' }
const GUEST: Guard = { kind: 'guest' }
const SIGNED_IN: Guard = { kind: 'signed-in' }
const CLIENT: Guard = { kind: 'client' }
const FUNDS: Guard = { kind: 'client', widgets: ['FUNDS_FAVORITES'] }
/** A client who has only the process still opens its requests on the document pages. */
const DOCUMENTS: Guard = { kind: 'client', widgets: ['DOCUMENT_STORE', 'PROCESS'] }
const REPORTS: Guard = { kind: 'client', widgets: [...REPORT_WIDGETS] }
const STAFF: Guard = { kind: 'staff' }
const STAFF_OR_CAPTAIN: Guard = { kind: 'staff', dealCaptain: true }
const ADMIN: Guard = { kind: 'admin' }

const signIn: Screen['page'] = () => import('~portal/features/auth/SignInPage')
const personalDetails: Screen['page'] = () => import('~portal/features/settings/PersonalDetailsPage')
const notifications: Screen['page'] = () => import('~portal/features/settings/NotificationsPage')

/** What is shown at each path of the path table. */
// prettier-ignore
const SCREENS: Record<PathName, Screen> = {
  root: screen('Sign in', GUEST, signIn),
  login: screen('Sign in', GUEST, signIn),
  singleSignOn: screen('Single sign-on', PUBLIC, () => import('~portal/features/auth/SingleSignOnPage')),
  forgotPassword: screen('Forgot your password?', PUBLIC, () => import('~portal/features/auth/ForgotPasswordPage')),
  resetPassword: screen('Reset your password', GUEST, () => import('~portal/features/auth/ResetPasswordPage')),
  forceReset: screen('Update your password', PUBLIC, () => import('~portal/features/auth/ForceResetPage')),
  selectClient: screen('Select an account', SIGNED_IN, () => import('~portal/features/selection/SelectClientPage')),
  noClients: screen('No accounts', SIGNED_IN, () => import('~portal/features/selection/NoClientsPage')),

  disclaimer: readingScreen('Disclaimer', () => import('~portal/features/information/DisclaimerPage')),
  legal: readingScreen('Legal information', () => import('~portal/features/information/LegalPage')),
  security: readingScreen('Security', () => import('~portal/features/information/SecurityPage')),
  notFound: readingScreen('Page not found', () => import('~portal/features/information/NotFoundPage')),

  dashboard: inMenu(screen('Dashboard', CLIENT, () => import('~portal/features/dashboard/DashboardPage')), LayoutDashboard),
  boardPack: inMenu(screen('Board pack', REPORTS, () => import('~portal/features/portfolio/board-pack/BoardPackPage')), BookText),

  document: screen('Document', DOCUMENTS, () => import('~portal/features/documents/DocumentPage')),
  requests: inMenu(screen('Requests', DOCUMENTS, () => import('~portal/features/documents/requests/RequestsPage')), Inbox),
  sendDocument: screen('Send a document', DOCUMENTS, () => import('~portal/features/documents/SendDocumentPage')),
  download: screen('Download', PUBLIC, () => import('~portal/features/documents/DownloadPage')),

  compareFunds: screen('Compare funds', FUNDS, () => import('~portal/features/funds/compare/ComparePage')),
  fund: screen('Fund details', FUNDS, () => import('~portal/features/funds/details/FundDetailsPage')),

  staffSettings: screen('Personal details', STAFF, personalDetails),
  accountSettings: screen('Personal details', CLIENT, personalDetails),
  staffNotifications: screen('Notifications', STAFF, notifications),
  accountNotifications: screen('Notifications', CLIENT, notifications),
  preferences: screen('Insight preferences', SIGNED_IN, () => import('~portal/features/insights/PreferencesPage')),
  changePassword: screen('Change password', SIGNED_IN, () => import('~portal/features/auth/ChangePasswordPage')),
  twoStep: screen('Two-step verification', SIGNED_IN, () => import('~portal/features/auth/two-step/TwoStepPage')),

  admin: screen('Admin home', STAFF, () => import('~portal/features/admin-home/AdminHomePage')),
  documentManagement: inMenu(screen('Document management', STAFF, () => import('~portal/features/document-management/list/DocumentManagementPage')), FolderCog, 'Documents'),
  documentInfo: screen('Document info', STAFF, () => import('~portal/features/document-management/info/DocumentInfoPage')),
  documentAccess: screen('Access list', STAFF, () => import('~portal/features/document-management/info/AccessListPage')),
  editDocument: screen('Edit document', STAFF_OR_CAPTAIN, () => import('~portal/features/document-management/edit/EditDocumentPage')),
  addDocument: screen('Add document', STAFF, () => import('~portal/features/document-management/wizards/AddDocumentPage')),
  addDocuments: screen('Publish many documents', STAFF, () => import('~portal/features/document-management/batch/AddDocumentsPage')),
  addClientDocument: screen('Add client document', STAFF, () => import('~portal/features/document-management/wizards/AddClientDocumentPage')),
  addRequest: screen('Request a document', STAFF_OR_CAPTAIN, () => import('~portal/features/document-management/wizards/AddRequestPage')),
  requestTracker: inMenu(screen('Request tracker', STAFF, () => import('~portal/features/document-management/tracker/RequestTrackerPage')), ListChecks, 'Requests'),
  addKycDocument: screen('Add KYC document', ADMIN, () => import('~portal/features/document-management/wizards/AddKycDocumentPage')),
  addBulkKycDocument: screen('Bulk KYC request', ADMIN, () => import('~portal/features/document-management/wizards/BulkKycPage')),

  portalAccounts: inMenu(screen('Portal accounts', ADMIN, () => import('~portal/features/accounts/AccountsPage')), Building2, 'Accounts'),
  addPortalAccount: screen('Add a portal account', ADMIN, () => import('~portal/features/accounts/add/AddAccountPage')),
  portalAccount: screen('Portal account', ADMIN, () => import('~portal/features/accounts/detail/AccountPage')),
  userManagement: inMenu(screen('Users', ADMIN, () => import('~portal/features/users/UsersPage')), Users),
  user: screen('User', ADMIN, () => import('~portal/features/users/UserPage')),
  accessReview: inMenu(screen('Access review', ADMIN, () => import('~portal/features/users/review/AccessReviewPage')), UserCheck, 'Access'),
}

/** Every page of the portal. */
export const routes: PortalRoute[] = [
  ...(Object.keys(PATHS) as PathName[]).map((name) => ({ ...SCREENS[name], path: PATHS[name] })),
  ...WIDGET_CODES.map(widgetRoute),
]
