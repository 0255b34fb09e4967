import type { WidgetCode } from '~contract/widgets'
import { addresses, type PathName } from '~shared/paths'
import { widgetLink } from '~shared/widgets'
import { ACCOUNT_IDS, personaId, type PersonaEmail } from '~seeds/personas'
import type { PoolOptions } from '~fake/identity/pool-options'
import type { DataChange } from '~workbench/protocol/data'
import type { PageState } from '~workbench/protocol/page-states'
import { ACCOUNT, ADMIN, BARE, CLIENT, FULL } from './worlds'

/** What a path's parameters are, unless its example has an address. */
export const PARAMETERS: Record<string, string> = {
  clientId: ACCOUNT,
  documentId: 'doc-10001',
  fundIsIn: 'LU9100000009',
  variant: 'all-funds',
  userId: personaId(CLIENT),
}

interface Variant {
  /** Null for signed out. */
  as?: PersonaEmail | null
  to?: string
  /** Changes on top of the state's own. */
  data?: DataChange[]
  /** The page has only what the shell loads, so that has to wait or fail. */
  isShell?: true
}

/** Null for a state that the page cannot have. */
export type Example = Variant & { title?: string; isForm?: true; pool?: PoolOptions } & Partial<
    Record<PageState, Variant | null>
  >

const FORM: Example = { isForm: true, empty: null }
const SIGNED_OUT_FORM: Example = { ...FORM, as: null, overfull: null }

/** A text that needs no call, and still shows when the shell around it fails. */
const inShell = (to: string): Example => ({
  as: null,
  loading: { as: CLIENT, to, isShell: true },
  failed: null,
  empty: null,
  overfull: { as: CLIENT, to },
})

const download: Variant = { as: CLIENT, to: `${addresses.download}?documentId=doc-10001&clientId=${ACCOUNT}` }
const bareRequest: DataChange[] = [{ create: 'request', values: { id: BARE.request } }]
const unsharedDocument: DataChange[] = [
  { create: 'document', values: { id: BARE.document, description: '', accountId: [ACCOUNT] } },
  { delete: 'document_recipients' },
]
const staffDocument = (address: (id: string) => string): Example => ({
  empty: { to: address(BARE.document), data: unsharedDocument },
  overfull: { to: address(FULL.document) },
})

/**
 * Only where a page differs from the usual: its title follows from its name, a path with an account is opened by a
 * client and any other by the admin, and the page loads data of its own.
 */
export const EXAMPLES: Partial<Record<PathName, Example>> = {
  root: { ...SIGNED_OUT_FORM, title: 'Start' },
  login: { ...SIGNED_OUT_FORM, title: 'Sign in' },
  // It waits only for a reply to a sign-in that this browser began, and fails without one.
  singleSignOn: { title: 'Single sign-on', as: null, loading: null, empty: null, overfull: null },
  forgotPassword: SIGNED_OUT_FORM,
  resetPassword: SIGNED_OUT_FORM,
  forceReset: { ...SIGNED_OUT_FORM, title: 'Expired password', as: 'expired@pension.example' },
  selectClient: {
    title: 'Select an account',
    as: 'multi@consultant.example',
    isShell: true,
    empty: null,
    overfull: { as: CLIENT },
  },
  noClients: { title: 'No accounts', as: 'none@prospect.example', isShell: true, overfull: null },

  disclaimer: { to: addresses.disclaimer(), ...inShell(addresses.disclaimer(ACCOUNT)) },
  legal: { to: addresses.legal(), ...inShell(addresses.legal(ACCOUNT)) },
  security: { to: addresses.security(), ...inShell(addresses.security(ACCOUNT)) },
  notFound: { to: '/no-such-page', ...inShell('/no-such-page') },

  document: {
    to: addresses.document('req-103', ACCOUNT),
    empty: { to: addresses.document(BARE.request, ACCOUNT), data: bareRequest },
    overfull: { to: addresses.document(FULL.request, ACCOUNT) },
  },
  sendDocument: { empty: null },
  download: { as: null, loading: download, failed: download, empty: null, overfull: null },

  compareFunds: {
    to: `${addresses.compareFunds(ACCOUNT)}?funds=LU9100000009,LU9100000173`,
    empty: { to: addresses.compareFunds(ACCOUNT) },
    overfull: { to: `${addresses.compareFunds(ACCOUNT)}?funds=${FULL.funds.join()}` },
  },
  fund: {
    empty: {
      to: addresses.fund(ACCOUNT, BARE.fund, 'all-funds'),
      data: [{ create: 'fund', values: { isin: BARE.fund, ageInMonths: 1 } }, { delete: 'fund_documents' }],
    },
    overfull: { to: addresses.fund(ACCOUNT, FULL.funds[0] ?? '', 'all-funds') },
  },

  staffSettings: FORM,
  accountSettings: { empty: null },
  staffNotifications: { empty: null },
  accountNotifications: { empty: null },
  changePassword: FORM,
  twoStep: { title: 'Two-step verification', pool: { mfa: 'optional', rememberDevices: true } },

  admin: { title: 'Admin home' },
  documentInfo: { to: addresses.documentInfo('req-105'), ...staffDocument(addresses.documentInfo) },
  documentAccess: staffDocument(addresses.documentAccess),
  editDocument: staffDocument(addresses.editDocument),
  addDocument: { empty: null },
  addDocuments: { title: 'Publish many documents', empty: null },
  addClientDocument: { as: ADMIN, empty: null },
  addRequest: { empty: null },
  addKycDocument: { ...FORM, title: 'Add KYC document' },
  addBulkKycDocument: { title: 'Bulk KYC request' },

  portalAccounts: { empty: { data: [{ delete: 'accounts' }] } },
  addPortalAccount: { empty: { data: [{ delete: 'salesforce_accounts' }] } },
  portalAccount: {
    as: ADMIN,
    empty: {
      to: `${addresses.portalAccount(BARE.account)}?tab=users`,
      data: [{ create: 'account', values: { id: BARE.account, historyMonths: 0, widgets: [] } }],
    },
  },
  // Whoever looks is a user.
  userManagement: { empty: { to: `${addresses.userManagement}?search=nobody` } },
  accessReview: { empty: { data: [{ delete: 'memberships' }] } },
  user: { empty: { to: addresses.user(personaId('none@prospect.example')) } },
}

export const WIDGET_EXAMPLES: Partial<Record<WidgetCode, Example>> = {
  WHOLESALE_MASTERLIST: {
    as: 'altis@wholesale.example',
    to: widgetLink('WHOLESALE_MASTERLIST', ACCOUNT_IDS.wholesale),
  },
}
