// For each write of the contract, how a user makes it. `fill` goes up to the last press, and `last` is that press.
import { personaId } from '~seeds/personas'
import { samplePng } from '~seeds/samples/png'
import { api } from '~contract'
import { callerAs, control, field, see } from './hands'

export const ADMIN = 'admin@assetmanager.example'
export const REGIONAL = 'admin.nl@assetmanager.example'
export const CAPTAIN = 'manager@assetmanager.example'
export const CLIENT = 'client@pension.example'
export const PENSION = 'acc-1001'
const userPage = `/user/${personaId('financial@pension.example')}`

/** A general document for the pension account and the insurer. */
export async function publish(sandbox, fields = {}) {
  const admin = await callerAs(sandbox, ADMIN)
  const file = await admin.upload('Outlook.pdf')
  const body = { title: 'Outlook', categoryIds: ['cat-legal'], clientIds: [PENSION, 'acc-1002'], file, ...fields }
  return (await admin(api.createDocument, { body })).documentId
}

async function givePicture(sandbox, endpoint, owner) {
  const admin = await callerAs(sandbox, ADMIN)
  const { key } = await admin.upload('Picture.png', samplePng(8, 8))
  await admin(endpoint, { body: { uploadKey: key, ...owner } })
}

export async function chooseSalesforceAccount({ press, next, fill }) {
  await press(/Duinrand/)
  await next('Details')
  await fill('Mandate code', 'NLDUI900')
  await fill('Portfolio ID', 'P-900')
  await fill('Service', 'Advice')
}

async function flipWatch({ press }, fund) {
  await press(fund)
  // As when the tab is closed, which saves waiting for the chance to undo.
  window.dispatchEvent(new Event('pagehide'))
}

// prettier-ignore
export const JOURNEYS = {
  createDocument: {
    as: ADMIN, to: '/add-document', last: 'Add document', done: 'Document has been added',
    async fill({ next, upload, press }) {
      await next('File')
      await upload('Fee note.pdf')
      await next('Metadata')
      await press(/^Other/)
      await next('Publication')
      await next('Portal accounts')
      await press(/NLWAT001/)
      await next('Final check')
    },
  },
  updateDocument: {
    as: ADMIN, to: async (sandbox) => `/edit-document/${await publish(sandbox)}`, last: 'Save changes', done: 'Document has been updated',
    async fill({ press, upload }) {
      await press(/ITVAL003/)
      await upload('Outlook 2.pdf')
    },
  },
  updateDocumentCategories: {
    as: ADMIN, to: async (sandbox) => `/document-management/${await publish(sandbox)}`, last: 'Save changes', done: 'Categories have been updated',
    fill: ({ press }) => press('Change categories', /^Other/),
  },
  updateAccessList: {
    as: ADMIN, to: async (sandbox) => `/document-access/${await publish(sandbox)}`, last: 'Save changes', done: 'Access list has been updated',
    fill: ({ press }) => press('Change recipients', /ITVAL003/),
  },
  deleteDocuments: {
    as: ADMIN, to: '/document-management/req-101', last: 'Delete', done: 'Documents successfully deleted',
    fill: ({ press }) => press('Delete'),
  },
  createRequest: {
    // The account already has a request of this title.
    as: CAPTAIN, to: `/add-request?clientId=${PENSION}`, last: 'Send request', done: 'Request has been sent',
    shows: () => see(/Requested documents.*Authorised signatory list.*Authorised signatory list/),
    async fill({ fill, next }) {
      await fill('Title', 'Authorised signatory list')
      await fill('What to send, and how', 'The new one.')
      await next('Parameters')
    },
  },
  updateRequest: {
    as: ADMIN, to: '/edit-document/req-101', last: 'Save changes', done: 'Request has been updated',
    async fill({ fill, press }) {
      await fill('Title', 'Signatories')
      await press(/^Send notifications/)
    },
  },
  createBulkRequest: {
    as: ADMIN, to: '/add-bulk-kyc-document?templateId=kyc-1', last: 'Send requests', done: '1 request sent',
    async fill({ next, press }) {
      await next('Portal accounts')
      await press(/ITVAL003/)
      await next('Final check')
    },
  },
  createKycTemplate: {
    as: ADMIN, to: '/add-kyc-document', last: 'Add KYC document', done: 'KYC document has been added',
    async fill({ next, upload, fill }) {
      await next('File')
      await upload('Ownership chart.pdf')
      await next('Metadata')
      await fill('What to send, and how', 'The chart, signed.')
      await next('Summary')
    },
  },
  updateKycTemplate: {
    as: ADMIN, to: '/edit-document/kyc-1', last: 'Save changes', done: 'KYC document has been updated',
    fill: ({ fill }) => fill('Title', 'Periodic review'),
  },
  createSubmission: {
    as: CLIENT, to: `/send-document/${PENSION}`, last: 'Submit', done: 'Your document has been submitted',
    async fill({ fill, upload }) {
      await fill('Title', 'Cash forecast')
      await upload('Forecast.pdf')
    },
  },
  submitDocument: {
    as: CLIENT, to: `/document-store/req-101/${PENSION}`, last: 'Submit', done: 'Your document has been submitted',
    async fill({ fill, upload }) {
      await fill('Comment (optional)', 'Signed today.')
      await upload('Signatories.pdf')
    },
  },
  removeSavedFiles: {
    as: CLIENT, to: `/document-store/req-104/${PENSION}`, last: 'Remove', done: /Your upload\s*Drop a file/,
    fill: ({ press }) => press(/^Remove Standard/),
  },
  requestRevision: {
    as: CAPTAIN, to: `/document-store/req-105/${PENSION}`, last: 'Request revision', done: 'Request has been updated',
    async fill({ press, fill }) {
      await press('Request a revision')
      await fill('What needs to change?', 'Page 2 is missing.')
    },
  },
  orderRequests: { as: CAPTAIN, to: `/ongoing-process/${PENSION}`, last: 'Move Authorised signatory list down', done: /Ultimate beneficial.*Authorised signatory list/ },
  putOnboardingTransition: {
    as: CAPTAIN, to: `/ongoing-process/${PENSION}`, last: 'Save', done: /Requested documents.*Overview has been updated/,
    async fill({ press, fill }) {
      await press('Edit process')
      await fill('Goal', 'Move to the new custodian.')
    },
  },
  createAccount: {
    as: REGIONAL, to: '/add-portal-account', last: 'Add portal account', done: 'Pensioenfonds Duinrand has been added',
    async fill(hands) {
      await chooseSalesforceAccount(hands)
      // A sparse host leaves these to the admin.
      if (!(await field('Client segment')).value) {
        await hands.fill('Client segment', 'Pension fund')
        await hands.fill('Country', 'Netherlands')
        await hands.press('Netherlands')
        await hands.user.click(await field('Region'))
        await hands.press('NL')
      }
      await hands.next('Users')
      await hands.press('Select Marijke Terpstra')
      await hands.next('Final check')
    },
  },
  updateAccount: {
    as: ADMIN, to: `/portal-account/${PENSION}`, last: 'Save changes', done: 'Account information has been updated',
    async fill({ press, fill }) {
      await press('Edit')
      await fill('Name', 'Waterlinie')
      await fill('Service', 'Advice')
    },
  },
  refreshAccount: { as: ADMIN, to: '/portal-account/acc-1005', last: 'Refresh from Salesforce', done: /Account information has been (updated|refreshed)/ },
  setAccountLogo: {
    as: ADMIN, last: 'Save logo', done: 'The logo has been saved',
    to: (sandbox) => givePicture(sandbox, api.setAccountLogo, { clientAccountId: PENSION }).then(() => `/portal-account/${PENSION}`),
    async fill({ press, choose }) {
      await press(/^(Add|Change) logo/)
      await choose('Logo.png', new Uint8Array(samplePng(7, 7)))
      await control('Save logo')
    },
  },
  deleteAccount: {
    as: ADMIN, to: '/portal-account/acc-1003', last: 'Delete account', done: 'Portal Account Deleted.',
    async fill({ press, fill }) {
      await press('Delete account')
      await fill('Type ITVAL003 to confirm', 'ITVAL003')
    },
  },
  updateAccountUsers: {
    as: ADMIN, to: `/portal-account/${PENSION}?tab=users`, last: 'Add users', done: '1 user has been added',
    async fill({ press }) {
      await press('Add users')
      await see('New user')
      await press(/^Select (?!all)/)
    },
  },
  updateWidget: { as: ADMIN, to: `/portal-account/${PENSION}?tab=widgets`, last: 'Events: enabled', done: 'The Events widget is disabled' },
  setUserStatus: { as: ADMIN, to: userPage, last: 'Enabled', done: 'has been disabled' },
  updateUserAccounts: { as: ADMIN, to: userPage, last: 'Unlink', done: 'The account has been unlinked', fill: ({ press }) => press(/^Unlink /) },
  refreshUser: { as: ADMIN, to: userPage, last: 'Refresh from Salesforce', done: /User information has been (updated|refreshed)/ },
  deleteUser: { as: ADMIN, to: userPage, last: 'Delete user', done: 'has been deleted', fill: ({ press }) => press('Delete user') },
  setExternalRole: { as: ADMIN, to: userPage, last: 'General', done: 'now has the General role' },
  setAvatar: {
    as: CLIENT, last: 'Remove', done: 'The picture has been removed',
    to: (sandbox) => givePicture(sandbox, api.setAvatar, { userId: personaId(CLIENT) }).then(() => `/settings/${PENSION}`),
    fill: ({ press }) => press('Remove picture'),
  },
  setNotification: { as: CLIENT, to: `/notifications/${PENSION}`, last: /^Monthly updates/ },
  setFundNotification: { as: CLIENT, to: `/notifications/${PENSION}`, last: /^Commentaries/ },
  updatePreferences: { as: CLIENT, to: `/preferences/${PENSION}`, last: 'Save preferences', done: 'Preferences are successfully updated', fill: ({ press }) => press('Biodiversity') },
  updateMyFunds: {
    as: CLIENT, to: `/funds-overview/${PENSION}`, last: 'Save', done: 'My Funds are successfully updated',
    fill: ({ press }) => press('Edit My Funds', 'Remove Global High Yield Fund I'),
  },
  addFundFavourite: { as: CLIENT, to: `/funds-overview/${PENSION}`, fill: (hands) => flipWatch(hands, 'Watch Global High Yield Fund I'), shows: () => control('Watch Global High Yield Fund I', '[aria-pressed=true]') },
  removeFundFavourite: { as: CLIENT, to: `/funds-overview/${PENSION}?tab=watchlist`, fill: (hands) => flipWatch(hands, 'Watch Global Infrastructure Fund I'), done: /Watchlist\s*Climate Transition/ },
}

/** Writes that only send a mail, which no call can read back. */
// prettier-ignore
export const MAIL_JOURNEYS = {
  sendReminder: { as: CAPTAIN, to: `/ongoing-process/${PENSION}`, last: 'Send', done: 'Reminder has been emailed', fill: ({ press }) => press('Send reminder') },
  resendInvitation: { as: ADMIN, to: `/user/${personaId('new@pension.example')}`, last: 'Resend invitation', done: 'has been sent a new invitation' },
  sendSummary: { as: CAPTAIN, to: `/ongoing-process/${PENSION}`, last: 'Send summary by e-mail', done: 'Summary has been emailed' },
}

/** Writes that only hand out a link. A lost link is of no use to anyone, so that is a plain failure. */
// prettier-ignore
export const LINK_JOURNEYS = {
  generateLinks: { as: CLIENT, to: `/document-store/req-101/${PENSION}`, fill: ({ choose }) => choose('List.pdf'), failure: 'Upload request failed', again: 'Retry' },
  generateImageLinks: {
    as: ADMIN, to: `/portal-account/acc-1003`, failure: 'Upload request failed', again: 'Retry',
    async fill({ press, choose }) {
      await press(/^(Add|Change) logo/)
      await choose('Logo.png', new Uint8Array(samplePng(8, 8)))
    },
  },
  downloadDocuments: { as: CLIENT, to: `/document-store/req-105/${PENSION}`, last: 'Download', failure: 'timed out', again: 'Download' },
  downloadFile: { as: CLIENT, to: `/document-store/req-105/${PENSION}`, last: /^Download ./, failure: 'timed out', again: /^Download ./ },
}

export const WITHOUT_JOURNEY = {
  updateWidgetByCode: 'The fake offers it, but the portal does not call it',
  reportAuthenticationFailure: 'Sent once in the background; its outcome is never shown',
  confirmPasswordUpdate: 'Sent once in the background; its outcome is never shown',
}
