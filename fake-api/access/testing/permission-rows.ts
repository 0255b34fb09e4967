// Who may make each call, written from what each role should be able to do, not from the contract's `access`.
// Every request is a valid one about the pension account (acc-1001, in NL) or its user client@pension.example.

const [client, financial, expired, invited] = ['client', 'financial', 'expired', 'new'].map(
  (name) => `${name}@pension.example`,
)
const [admin, adminNl, contributor, manager] = ['admin', 'admin.nl', 'contributor', 'manager'].map(
  (name) => `${name}@assetmanager.example`,
)
const [multi, altis] = ['multi@consultant.example', 'altis@wholesale.example']

const ADMINS = [admin, adminNl]
const STAFF = [...ADMINS, contributor]
const STAFF_AND_CAPTAIN = [...STAFF, manager]
const GENERAL_MEMBERS = [client, expired, invited, multi, ...STAFF_AND_CAPTAIN]
const MEMBERS = [...GENERAL_MEMBERS, financial]
const SELF_OR_ADMIN = [client, ...ADMINS]
const SIGNED_IN = [...MEMBERS, altis, 'onboarding@insurer.example', 'outsider@fondo.example', 'none@prospect.example']
export const REFUSED_AT_THE_GATE = ['disabled@pension.example', 'nobody']
export const EVERYBODY = [...SIGNED_IN, ...REFUSED_AT_THE_GATE]

export const CLIENT_USER_ID = '00000000-0000-4000-8000-000000000001'
const A = '/csp-accounts-api/v1'
const M = '/management/csp-accounts-api/v1'
const D = '/csp-doc-management-api/v1'
const F = '/csp-funds-api/v1'
const P = '/csp-portfolio-api/v1'
const ISIN = 'LU9100000009'

const account = { clientAccountId: 'acc-1001' }
const clientId = { clientId: 'acc-1001' }
const user = { userId: CLIENT_USER_ID }
const request = { title: 'Annual accounts', descriptionWhatAndHow: 'The audited accounts.' }
/** These stand for what the test arranges: the caller's own clean upload, and the client's. */
const ownFile = { key: '<own upload>', name: 'NLWAT001 report.pdf' }
const clientsUpload = { key: '<client upload>' }
/** The financial role is a member, but a document outside its categories does not exist for it. */
const hiddenFromFinancial = { [financial]: 404 }

/** Call, body, who gets a 200, and any refusal that is not a 403. */
// prettier-ignore
export const ROWS = [
  [`POST ${A}/post_authentication`, { email: client, status: 400, message: 'UserNotFound' }, EVERYBODY],
  [`POST ${A}/confirm-update-password`, { userName: client, status: 200 }, EVERYBODY],

  [`GET ${A}/user-details`, undefined, SIGNED_IN],
  [`GET ${A}/user-avatar/`, undefined, SIGNED_IN],
  [`GET ${A}/client-accounts`, undefined, SIGNED_IN],
  [`GET ${A}/client-accounts/main-selection`, undefined, SIGNED_IN],
  [`POST ${A}/client-accounts/getClientAccount`, account, MEMBERS, { others: 401 }],
  [`POST ${A}/client-accounts/getClientAccountWidgets`, account, MEMBERS],
  [`GET ${A}/content/entries?content_type=insight`, undefined, SIGNED_IN],
  [`GET ${A}/preference-categories`, undefined, SIGNED_IN],
  [`GET ${A}/user-preferences`, undefined, SIGNED_IN],
  [`PATCH ${A}/user-preferences`, { selectedTags: ['climate'] }, SIGNED_IN],

  [`POST ${A}/generate-links`, { numberOfUploads: 1 }, SIGNED_IN],
  [`POST ${D}/generate-links`, { numberOfUploads: 1 }, SIGNED_IN],
  [`POST ${A}/file-status`, clientsUpload, [client]],
  [`POST ${D}/file-status`, clientsUpload, [client]],

  [`POST ${D}/documents`, account, MEMBERS],
  [`POST ${D}/documents`, {}, STAFF],
  [`POST ${D}/get-category-list`, account, MEMBERS],
  [`POST ${D}/get-category-list`, {}, [...STAFF, manager]],
  [`POST ${D}/document-request-total`, account, MEMBERS],
  [`POST ${D}/documents/get-document-details`, { ...clientId, documentId: 'req-105' }, GENERAL_MEMBERS, hiddenFromFinancial],
  [`POST ${D}/documents/get-document-details`, { documentId: 'req-105' }, STAFF],
  [`POST ${D}/documents/download`, { ...clientId, documentIds: ['req-105'] }, GENERAL_MEMBERS, hiddenFromFinancial],
  [`POST ${D}/files/download?clientId=acc-1001`, { documentId: 'req-105', fileId: 'file-105' }, GENERAL_MEMBERS, hiddenFromFinancial],
  [`POST ${D}/upload/client-document-request`, { ...clientId, title: 'Cash forecast', categoryId: 'cat-statements', files: [ownFile] }, MEMBERS],
  [`POST ${D}/documents/req-101?type=submit`, { ...clientId, files: [ownFile] }, GENERAL_MEMBERS, hiddenFromFinancial],
  [`POST ${D}/documents/req-104/savedFiles`, { ...clientId, fileIds: ['file-104'] }, GENERAL_MEMBERS, hiddenFromFinancial],

  [`POST ${A}/getOnboardingTransition`, clientId, GENERAL_MEMBERS],
  [`PUT ${A}/putOnboardingTransition`, { ...clientId, type: 'other', generalGoal: 'Review', workstreams: [], dealCaptains: [] }, STAFF_AND_CAPTAIN],
  [`POST ${D}/upload/document-request`, { ...clientId, ...request }, STAFF_AND_CAPTAIN],
  [`PATCH ${D}/upload/document-request/req-101`, { ...clientId, title: 'Signatories' }, STAFF_AND_CAPTAIN],
  [`PATCH ${D}/upload/document-request/req-101`, { title: 'Signatories' }, STAFF_AND_CAPTAIN],
  [`POST ${D}/documents/req-105/revision-request`, { revisionDescription: 'Unsigned' }, STAFF_AND_CAPTAIN],
  [`POST ${D}/document-request-order`, { ...clientId, documentList: ['req-102', 'req-101'] }, STAFF_AND_CAPTAIN],
  [`POST ${D}/document-requests-reminder`, clientId, STAFF_AND_CAPTAIN],
  [`POST ${D}/document-requests-summary`, clientId, STAFF_AND_CAPTAIN],
  [`POST ${D}/documents/req-105/revision-request`, { ...clientId, revisionDescription: 'Unsigned' }, STAFF_AND_CAPTAIN],
  [`POST ${D}/documents/delete-documents`, { ...clientId, documentIds: ['req-101'] }, STAFF_AND_CAPTAIN, hiddenFromFinancial],

  [`POST ${D}/upload/single-document`, { title: 'Report', recipientsType: 'CLIENT_SPECIFIC', portalAccountId: 'acc-1001', file: ownFile }, STAFF],
  [`POST ${D}/upload/single-document`, { title: 'Report', recipientsType: 'GENERAL', clientIds: ['acc-1001'], file: ownFile }, STAFF],
  [`PATCH ${D}/documents/<document>`, { title: 'Corrected' }, STAFF],
  [`PATCH ${D}/get-category-list/<document>`, { categoryIds: ['cat-legal'], clientIdsToUpdate: ['acc-1001'] }, STAFF],
  [`GET ${D}/access-list/<document>`, undefined, STAFF],
  [`PATCH ${D}/access-list/<document>`, { clientIds: ['acc-1001'] }, STAFF],
  [`POST ${D}/upload/kyc-template?clientId=acc-1001`, { ...request, files: [ownFile] }, ADMINS],
  [`PATCH ${D}/upload/kyc-template/<template>`, { title: 'Declaration' }, ADMINS],
  [`POST ${D}/upload/bulk-document-request`, { clientIds: ['acc-1001'], requests: [request] }, ADMINS],

  [`POST ${M}/client-accounts/admin-client-accounts`, {}, STAFF],
  [`POST ${M}/client-accounts/get-users-for-client-account`, account, STAFF],
  [`POST ${M}/client-accounts`, { salesforceAccountId: '001PROSPECT0000001', name: 'Duinrand', mandateCode: 'NLDUI900', service: 'Advice', portfolioId: 'PF-1', accountType: 'Pension fund', region: 'NL', country: 'NL' }, ADMINS],
  [`PATCH ${M}/client-accounts`, { ...account, service: 'Advice' }, ADMINS],
  [`POST ${M}/client-accounts/refresh`, account, ADMINS],
  [`POST ${M}/client-accounts/logo`, { ...account, uploadKey: null }, ADMINS],
  [`PATCH ${M}/client-accounts/users`, { ...account, removeUserIds: ['00000000-0000-4000-8000-000000000002'] }, ADMINS],
  [`POST ${M}/client-accounts/deleteAccount`, { ...account, deleteAccount: true }, ADMINS],
  [`GET ${M}/salesforce-accounts`, undefined, ADMINS],
  [`POST ${M}/salesforce-accounts/contacts`, account, ADMINS],
  [`POST ${M}/user-actions`, account, ADMINS],
  [`POST ${M}/client-accounts/widgets`, account, ADMINS],
  [`PATCH ${M}/client-accounts/widgets/widgetCode`, { ...account, widgetCode: 'EVENTS', enabled: false }, ADMINS],
  [`PATCH ${M}/client-accounts/widgets/EVENTS`, { ...account, enabled: false }, ADMINS],

  [`GET ${M}/users`, undefined, ADMINS],
  [`GET ${M}/users?filterBy=INTERNAL`, undefined, STAFF],
  [`PATCH ${M}/users`, { ...user, status: 'disable' }, ADMINS],
  [`PATCH ${M}/users/client-accounts`, { ...user, clientAccounts: [account] }, ADMINS],
  [`POST ${M}/users/refresh`, user, ADMINS],
  [`POST ${M}/users/resend-invitation`, { userId: '00000000-0000-4000-8000-000000000004' }, ADMINS],
  [`POST ${M}/users/deleteUser`, user, ADMINS],
  [`POST ${M}/users/getUser`, user, ADMINS],
  [`POST ${M}/external-user-role`, { ...user, ...account }, ADMINS],
  [`PATCH ${M}/external-user-role`, { ...user, ...account, externalRole: 'Financial' }, ADMINS],

  [`POST ${A}/users/get-client-account-user`, account, MEMBERS],
  [`POST ${A}/users/getAvatar`, user, SELF_OR_ADMIN],
  [`POST ${A}/users/postAvatar`, { ...user, uploadKey: null }, SELF_OR_ADMIN],
  ['POST /csp-notification-api/v1/notification', user, SELF_OR_ADMIN],
  ['PATCH /csp-notification-api/v1/notification', { ...user, type: 'monthlyUpdates', value: false }, SELF_OR_ADMIN],
  [`POST ${A}/fund-documents/notifications-config`, user, SELF_OR_ADMIN],
  [`PATCH ${A}/fund-documents/notifications-config`, { ...user, type: 'fundFactsheets', value: false }, SELF_OR_ADMIN],

  [`POST ${F}/funds/client/getMyFunds`, clientId, GENERAL_MEMBERS],
  [`PATCH ${F}/funds/client/my`, { ...clientId, isinsToUpdate: [ISIN] }, GENERAL_MEMBERS],
  ['POST /csp-funds-api/v2/funds/client/all', clientId, GENERAL_MEMBERS],
  [`POST ${F}/funds/client/favourite`, clientId, GENERAL_MEMBERS],
  [`POST ${F}/fund-favourites/${ISIN}?clientId=acc-1001`, undefined, GENERAL_MEMBERS],
  [`POST ${F}/fund-favourites/${ISIN}/removeFundFavourite`, clientId, GENERAL_MEMBERS],
  [`POST ${F}/funds/${ISIN}/getFundDetails`, clientId, GENERAL_MEMBERS],
  [`POST ${F}/funds/${ISIN}/documents/getLatestDocuments`, clientId, GENERAL_MEMBERS],
  [`POST ${F}/funds/${ISIN}/getSfdrArticle`, { ...clientId, subFundUPI: 'UPI700001' }, GENERAL_MEMBERS],
  [`POST ${F}/funds/client/altis-wholesale-masterlist`, undefined, [altis, ...ADMINS]],
  [`POST ${F}/funds/client/altis-factsheets/<listed fund>`, undefined, [altis, ...ADMINS]],

  ...['asset-mix/ibor', 'asset-mix/accounting', 'performance', 'transactions', 'transactions/positions', 'statement-of-changes', 'coverage-ratio', 'collateral']
    .map((financialReport) => [`GET ${P}/${financialReport}?clientId=acc-1001`, undefined, MEMBERS]),
  ...['ldi', 'alternative-credit', 'impact-bonds', 'investment-committee']
    .map((report) => [`GET ${P}/${report}?clientId=acc-1001`, undefined, GENERAL_MEMBERS]),
]
