// The reply fields that are known of the hosts, under the contract's names. Ids and essential fields need no entry.
import type { api } from '~contract'

const ACCOUNT = 'country relationData familyName givenName abbreviation phone email base64Avatar'
const WIDGET = 'externalRole enabled internalOnly widgetProperty isFinancial'
const USER = 'username enabled externalRole'
const PORTAL_ACCOUNT = 'mandateCode service accountType region country usersSalesforceNames'
const DOCUMENT = `description descriptionWhatAndHow descriptionWhy categories isFinancial importance isUrgent
  recipientsType publicationDate expirationDate updatedDate fileName file isSensitive type state revisions files
  revisionDescription isClientInitiated isRequested`
const FUND =
  'shareClass assetClass category subCategory currency ytd aum nav launchDate leadPortfolioManager subFundUPI'
const FUND_DETAILS = `shareClassTotalNetAssets oneYearHighNav oneYearLowNav lastDividend amount benchmark
  shareClassBenchmark score subscores strengths weaknesses lookthroughTypes items weight performance series fund periods
  3M 1Y 3Y 5Y calendarYears cumulative annualised volatility trackingError worst3M worst12M informationRatio sharpeRatio`

/** An endpoint without an entry has only ids and essential fields. With `true`, the contract is all that there is to go by. */
const STATED: Partial<Record<keyof typeof api, string | true>> = {
  getUserDetails: 'email givenName middleName familyName fullName username isAdmin isContributor isAltis',
  getOwnAvatar: 'avatar',
  getAvatar: 'avatar',
  listSelectableAccounts: 'mandateCode',
  getClientAccount: `${ACCOUNT} processType`,
  getClientAccountWidgets: WIDGET,
  listAccountWidgets: WIDGET,
  getAccountUser: `${USER} contactName`,
  listUsers: USER,
  listAccountUsers: USER,
  getUser: `${USER} clientAccounts`,
  getExternalRole: 'externalRole',
  listManagedAccounts: PORTAL_ACCOUNT,
  listDocuments: `${DOCUMENT} total`,
  getDocumentDetails: DOCUMENT,
  listCategories: 'isFinancial',
  getAccessList: 'mandateCode totalAccessOutsideRegion',
  getRequestTotal: 'total',
  getOnboardingTransition: 'type generalGoal workstreams active startDate endDate description title dealCaptains',
  listMyFunds: `${FUND} location`,
  listWatchlist: FUND,
  listAllFunds: `${FUND} total shareClasses assetClasses`,
  getWholesaleMasterlist: FUND,
  getFundDetails: `${FUND} ${FUND_DETAILS}`,
  getLatestFundDocuments: 'categoryName totalCount url',
  getSfdrArticle: true,
  getNotifications: true,
  getFundNotifications: true,
  listContentEntries: true,
  listPreferenceCategories: true,
  getPreferences: true,
}

export function isStated(endpoint: string, field: string): boolean {
  const stated = STATED[endpoint as keyof typeof api]
  return stated === true || /^id$|Id$/.test(field) || (stated?.split(/\s+/).includes(field) ?? false)
}
