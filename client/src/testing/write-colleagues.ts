// For each write, what a colleague does to the same record right after it.
import { personaId } from '~seeds/personas'
import { api } from '~contract'
import { callerAs } from './hands'
import { ADMIN, CLIENT, PENSION } from './write-journeys'

/** Another user of the pension account. */
export const COLLEAGUE = 'multi@consultant.example'

const userId = personaId('financial@pension.example')
const pageId = () => location.pathname.split('/')[2]
const request = (title) => [api.createRequest, { body: { clientId: PENSION, title, descriptionWhatAndHow: 'Signed.' } }]
const rename = (clientAccountId) => [api.updateAccount, { body: { clientAccountId, service: 'Overlay' } }]
const setRole = (externalRole) => [api.setExternalRole, { body: { userId, clientAccountId: PENSION, externalRole } }]
const star = [api.addFundFavourite, { params: { id: 'LU9100000009' }, query: { clientId: PENSION } }]
const describe = (id) => [api.updateDocument, { params: { id }, body: { description: 'By a colleague.' } }]

// prettier-ignore
const BY_STAFF = {
  updateDocument: () => [api.updateAccessList, { params: { id: pageId() }, body: { clientIds: [PENSION, 'acc-1002'] } }],
  updateDocumentCategories: () => describe(pageId()),
  updateAccessList: () => [api.updateAccessList, { params: { id: pageId() }, body: { clientIds: [PENSION, 'acc-1003'] } }],
  updateRequest: () => [api.updateRequest, { params: { id: 'req-101' }, body: { descriptionWhy: 'For the auditor.' } }],
  updateKycTemplate: () => [api.updateKycTemplate, { params: { id: 'kyc-1' }, body: { descriptionWhy: 'For the auditor.' } }],
  submitDocument: () => [api.requestRevision, { params: { id: 'req-101' }, body: { revisionDescription: 'Sign page 2.' } }],
  orderRequests: () => [api.orderRequests, { body: { clientId: PENSION, documentList: ['req-104', 'req-103'] } }],
  sendReminder: () => [api.sendSummary, { body: { clientId: PENSION } }],
  sendSummary: () => [api.sendReminder, { body: { clientId: PENSION } }],
  updateAccount: () => rename(PENSION),
  refreshAccount: () => rename('acc-1005'),
  setAccountLogo: () => rename(PENSION),
  deleteAccount: () => rename(PENSION),
  createAccount: () => rename(PENSION),
  updateAccountUsers: () => setRole('General'),
  updateWidget: () => [api.updateWidget, { body: { clientAccountId: PENSION, widgetCode: 'EVENTS', updateForInternalUsers: true, internalOnly: true } }],
  setUserStatus: () => setRole('General'),
  refreshUser: () => setRole('General'),
  updateUserAccounts: () => [api.updateUserAccounts, { body: { userId, clientAccounts: [{ clientAccountId: 'acc-1002' }] } }],
  setExternalRole: () => [api.setUserStatus, { body: { userId, status: 'disable' } }],
  setNotification: () => [api.setNotification, { body: { userId: personaId(CLIENT), type: 'instantUpdates', value: false } }],
  setFundNotification: () => [api.setFundNotification, { body: { userId: personaId(CLIENT), type: 'fundReports', value: false } }],
}

const BY_CLIENT = {
  addFundFavourite: async () => star,
  removeFundFavourite: async () => star,
  removeSavedFiles: async () => [
    api.submitDocument,
    { params: { id: 'req-104' }, query: { type: 'draft' }, body: { clientId: PENSION, clientComment: 'To follow.' } },
  ],
  requestRevision: async (call) => [
    api.submitDocument,
    { params: { id: 'req-105' }, body: { clientId: PENSION, files: [await call.upload('Signed.pdf')] } },
  ],
  async updateMyFunds(call) {
    const { data } = await call(api.listMyFunds, { body: { clientId: PENSION } })
    return [api.updateMyFunds, { body: { clientId: PENSION, isinsToUpdate: data.slice(1).map(({ isin }) => isin) } }]
  },
}

async function changeProcess(call) {
  const process = await call(api.getOnboardingTransition, { body: { clientId: PENSION } })
  const dealCaptains = process.dealCaptains.map((captain) => captain.userId)
  return [api.putOnboardingTransition, { body: { ...process, dealCaptains, type: 'other', clientId: PENSION } }]
}

/** Where nobody else can write to the record, as to a new one, they make a request to the same account. Returns their call's name. */
export async function colleagueWrites(sandbox, endpoint) {
  const call = await callerAs(sandbox, BY_CLIENT[endpoint] ? COLLEAGUE : ADMIN)
  const pick = { ...BY_STAFF, ...BY_CLIENT, putOnboardingTransition: changeProcess }[endpoint]
  const [theirs, sent] = pick ? await pick(call) : request('From a colleague')
  await call(theirs, sent)
  return theirs.name
}
