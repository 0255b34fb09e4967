// Reads that go out of date together, for the `stales` of writes. They are names rather than endpoints, so that a page
// loads no other domain's schemas; `index.ts` has the compiler check them.

/** Who the caller is, and which accounts they have. */
export const VIEWER_READS = ['getUserDetails', 'listOwnAccounts', 'listSelectableAccounts'] as const

/** An account as its users see it. */
export const ACCOUNT_READS = ['getClientAccount', 'getClientAccountWidgets'] as const

export const LOG_READS = ['listUserActions'] as const

export const DOCUMENT_READS = [
  'listDocuments',
  'getDocumentDetails',
  'getAccessList',
  'getRequestTotal',
  ...LOG_READS,
] as const

/** Accounts and users name each other, so a change to either can show in all of these. */
export const DIRECTORY_READS = [
  'listManagedAccounts',
  'listAccountUsers',
  'listUsers',
  'getUser',
  'getExternalRole',
  'getAccountUser',
  'listSalesforceAccounts',
  'listSalesforceContacts',
  'getOnboardingTransition',
  ...VIEWER_READS,
  ...ACCOUNT_READS,
  ...LOG_READS,
] as const
