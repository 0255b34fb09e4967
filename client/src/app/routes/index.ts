import { Building2, FolderCog, LayoutDashboard, Users } from 'lucide-react'
import { WIDGET_CODES } from '../../../contract/widgets'
import { type PathName, PATHS } from '../../../shared/paths'
import { type Guard, inMenu, type PortalRoute, readingScreen, type Screen, screen, widgetRoute } from './route'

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

const signIn: Screen['page'] = () => import('../../features/auth/SignInPage')
const personalDetails: Screen['page'] = () => import('../../features/settings/PersonalDetailsPage')
const notifications: Screen['page'] = () => import('../../features/settings/NotificationsPage')

/** What is shown at each path of the path table. */
// prettier-ignore
const SCREENS: Record<PathName, Screen> = {
  root: screen('Sign in', GUEST, signIn),
  login: screen('Sign in', GUEST, signIn),
  singleSignOn: screen('Single sign-on', PUBLIC, () => import('../../features/auth/SingleSignOnPage')),
  forgotPassword: screen('Forgot your password?', PUBLIC, () => import('../../features/auth/ForgotPasswordPage')),
  resetPassword: screen('Reset your password', GUEST, () => import('../../features/auth/ResetPasswordPage')),
  forceReset: screen('Update your password', PUBLIC, () => import('../../features/auth/ForceResetPage')),
  selectClient: screen('Select an account', SIGNED_IN, () => import('../../features/selection/SelectClientPage')),
  noClients: screen('No accounts', SIGNED_IN, () => import('../../features/selection/NoClientsPage')),

  disclaimer: readingScreen('Disclaimer', () => import('../../features/information/DisclaimerPage')),
  legal: readingScreen('Legal information', () => import('../../features/information/LegalPage')),
  security: readingScreen('Security', () => import('../../features/information/SecurityPage')),
  notFound: readingScreen('Page not found', () => import('../../features/information/NotFoundPage')),

  dashboard: inMenu(screen('Dashboard', CLIENT, () => import('../../features/dashboard/DashboardPage')), LayoutDashboard),

  document: screen('Document', DOCUMENTS, () => import('../../features/documents/DocumentPage')),
  sendDocument: screen('Send a document', DOCUMENTS, () => import('../../features/documents/SendDocumentPage')),
  download: screen('Download', PUBLIC, () => import('../../features/documents/DownloadPage')),

  compareFunds: screen('Compare funds', FUNDS, () => import('../../features/funds/compare/ComparePage')),
  fund: screen('Fund details', FUNDS, () => import('../../features/funds/details/FundDetailsPage')),

  staffSettings: screen('Personal details', STAFF, personalDetails),
  accountSettings: screen('Personal details', CLIENT, personalDetails),
  staffNotifications: screen('Notifications', STAFF, notifications),
  accountNotifications: screen('Notifications', CLIENT, notifications),
  preferences: screen('Insight preferences', SIGNED_IN, () => import('../../features/insights/PreferencesPage')),
  changePassword: screen('Change password', SIGNED_IN, () => import('../../features/auth/ChangePasswordPage')),
  twoStep: screen('Two-step verification', SIGNED_IN, () => import('../../features/auth/two-step/TwoStepPage')),

  admin: screen('Admin home', STAFF, () => import('../../features/admin-home/AdminHomePage')),
  documentManagement: inMenu(screen('Document management', STAFF, () => import('../../features/document-management/list/DocumentManagementPage')), FolderCog, 'Documents'),
  documentInfo: screen('Document info', STAFF, () => import('../../features/document-management/info/DocumentInfoPage')),
  documentAccess: screen('Access list', STAFF, () => import('../../features/document-management/info/AccessListPage')),
  editDocument: screen('Edit document', STAFF_OR_CAPTAIN, () => import('../../features/document-management/edit/EditDocumentPage')),
  addDocument: screen('Add document', STAFF, () => import('../../features/document-management/wizards/AddDocumentPage')),
  addClientDocument: screen('Add client document', STAFF, () => import('../../features/document-management/wizards/AddClientDocumentPage')),
  addRequest: screen('Request a document', STAFF_OR_CAPTAIN, () => import('../../features/document-management/wizards/AddRequestPage')),
  addKycDocument: screen('Add KYC document', ADMIN, () => import('../../features/document-management/wizards/AddKycDocumentPage')),
  addBulkKycDocument: screen('Bulk KYC request', ADMIN, () => import('../../features/document-management/wizards/BulkKycPage')),

  portalAccounts: inMenu(screen('Portal accounts', ADMIN, () => import('../../features/accounts/AccountsPage')), Building2, 'Accounts'),
  addPortalAccount: screen('Add a portal account', ADMIN, () => import('../../features/accounts/add/AddAccountPage')),
  portalAccount: screen('Portal account', ADMIN, () => import('../../features/accounts/detail/AccountPage')),
  userManagement: inMenu(screen('Users', ADMIN, () => import('../../features/users/UsersPage')), Users),
  user: screen('User', ADMIN, () => import('../../features/users/UserPage')),
}

/** Every page of the portal. */
export const routes: PortalRoute[] = [
  ...(Object.keys(PATHS) as PathName[]).map((name) => ({ ...SCREENS[name], path: PATHS[name] })),
  ...WIDGET_CODES.map(widgetRoute),
]
