// The errors that the portal acts on, beyond showing their message.
import type { Endpoint } from '../endpoint'
import type { ReadName, WriteName } from '../index'

type Errors = Record<string, string>

const GONE =
  'There is no such document, or the caller may not see it. After a deletion, the portal takes this as proof.'
const CODE_IN_USE = 'The mandate code is in use. The portal shows the message at that field.'
const NOT_IN_SALESFORCE = 'Salesforce no longer has the record. The portal shows the message.'
const OUTSIDE_HISTORY = 'A month lies outside the history. The portal shows the message beside the controls.'

const OWN_ERRORS: Partial<Record<ReadName | WriteName, Errors>> = {
  getClientAccount: {
    401: "The token has expired, or the account is not the caller's. If it stays after a refresh, the portal goes to the account selection.",
  },
  getOnboardingTransition: { 404: 'The account has no process yet. Staff are offered a new one.' },
  listContentEntries: { 400: 'The locale is unknown. The portal asks again in en-INT.' },
  createAccount: { 409: CODE_IN_USE },
  updateAccount: { 409: CODE_IN_USE },
  refreshAccount: { 404: NOT_IN_SALESFORCE },
  refreshUser: { 404: NOT_IN_SALESFORCE },
  getUser: { 404: 'There is no such user. After a deletion, the portal takes this as proof.' },
  getDocumentDetails: { 404: GONE },
  downloadDocuments: {
    400: "With the message 'No document ids in request', the portal says that only submitted documents can be downloaded.",
    404: 'A document has gone. The portal finds out which, and says so.',
  },
  submitDocument: { 409: 'The request is no longer open. The portal reads it again, and shows what happened.' },
  removeSavedFiles: { 409: 'The request has been submitted meanwhile, so the file stays.' },
  deleteDocuments: { 409: "A client's draft has been submitted meanwhile, so it stays." },
  getFundDetails: { 404: 'There is no such share class. The portal says that it was not found.' },
  getAssetMix: { 400: OUTSIDE_HISTORY },
  getAccountingAssetMix: { 400: OUTSIDE_HISTORY },
  getPerformance: { 400: OUTSIDE_HISTORY },
  getStatementOfChanges: { 400: OUTSIDE_HISTORY },
  listTransactions: { 400: 'maxItems is too large. An export then asks again in smaller pages.' },
}

const WITH_TOKEN: Errors = {
  401: 'The token is absent or has expired. The portal refreshes it, and repeats the call once.',
  403: "The caller may not do this. The portal reads the user's access again, and hides what it had shown.",
}

const OF_A_READ: Errors = {
  400: 'The request is not valid. The portal shows the message.',
  default: 'The portal shows the message, and offers to try again.',
}

const OF_A_WRITE: Errors = {
  400: 'The request is not valid, and nothing was saved. The portal shows the message.',
  default:
    'A 4xx must mean that nothing was saved. After a 408, a 5xx or a timeout, the portal reads to find out whether it was.',
}

/** What each status means, in the form of OpenAPI's keys. */
export function errorsOf({ name, access, reads }: Endpoint): Errors {
  if (access.kind === 'public') return { '4XX': 'The portal goes on without the report.' }
  return { ...WITH_TOKEN, ...(reads ? OF_A_READ : OF_A_WRITE), ...OWN_ERRORS[name as ReadName] }
}
