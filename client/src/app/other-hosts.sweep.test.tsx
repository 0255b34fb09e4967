// Replies that real hosts may send, and that the fake never would.
import { beforeEach, expect, it, vi } from 'vitest'
import { accountsApi } from '~contract/accounts'
import { readEndpointReply } from '~shared/reading/reply'
import { passwordHasExpired } from '~portal/api/password-age'
import { refresh } from '~portal/api/read-cache'
import { identityOf } from '~portal/domain/users/identity'
import { reportPasswordUpdate } from '~portal/features/auth/reports'
import { MESSAGES } from '~portal/lib/messages'
import { newSandbox, notice, openPortal, screen, settled, waitFor, within } from '~portal/testing/pages'

const CLIENT = 'client@pension.example'
const ADMIN = 'admin@assetmanager.example'

let sandbox, warnings
beforeEach(async () => {
  sandbox = await newSandbox()
  warnings = vi.spyOn(console, 'warn').mockImplementation(() => undefined)
})

const answer = (endpoint, body, status = 200) =>
  sandbox.addFault({ match: { endpoint }, effect: { kind: 'reply', status, body } })
const patch = (endpoint, ...operations) =>
  sandbox.addFault({ match: { endpoint }, effect: { kind: 'patch', operations } })
const remove = (path) => ({ op: 'remove', path })
const replace = (path, value) => ({ op: 'replace', path, value })
const lastCall = async (name) => (await sandbox.journal()).find(({ endpoint }) => endpoint === name)

async function open(to, as = CLIENT) {
  const user = await openPortal(sandbox, { as, to })
  await settled()
  return user
}

it("takes the user's names in the hosts' spelling, and grants no missing right", async () => {
  await answer('getUserDetails', { given_name: 'Ada', family_name: 'Okoro' })
  await open('/settings/acc-1001')
  expect(document.body.textContent).toContain(CLIENT)
  expect(document.body.textContent).toContain('Ada Okoro')
  await open('/portal-accounts', ADMIN)
  expect(await notice(MESSAGES.unauthorised)).toBeTruthy()
})

it('opens the dashboard of an account as the hosts send it, with initials for a manager without a picture', async () => {
  const relationData = {
    familyName: 'van Dijk',
    givenName: 'Noor',
    abbreviation: 'NvD',
    phone: '+31 20 555 0100',
    email: 'noor@assetmanager.example',
  }
  await answer('getClientAccount', { id: 'acc-1001', name: 'Pensioenfonds Waterlinie', country: 'NL', relationData })
  await open('/dashboard/acc-1001')
  expect(screen.getByLabelText('Your relationship manager').textContent).toMatch(/^VD.*Noor van Dijk/)
})

it('lists documents with odd fields, counts the one that it leaves out, and logs each field once without values', async () => {
  await patch(
    'listDocuments',
    remove('/documents/0/expirationDate'),
    replace('/documents/1/importance', 'CRITICAL'),
    replace('/documents/2/updatedDate', '2027-03-01T10:00:00'),
    remove('/documents/3/title'),
  )
  await open('/document-store/acc-1001')
  expect(document.querySelectorAll('tbody tr')).toHaveLength(24)
  expect(screen.getByText('1 row could not be read and is left out.')).toBeTruthy()
  await sandbox.clearJournal()
  await refresh(['listDocuments'])
  await sandbox.waitForCall({ endpoint: 'listDocuments' })
  const logged = warnings.mock.calls
    .flat()
    .filter((line) => String(line).includes('listDocuments'))
    .join('\n')
  const fields = ['expirationDate', 'importance', 'title', 'updatedDate']
  expect(logged.match(/(?<=documents\[\]\.)\w+/g).sort()).toEqual(fields)
  expect(logged).not.toMatch(/CRITICAL|2027/)
})

it('heads a revision that has no number or date by its place', async () => {
  await sandbox.setDialect('sparse')
  await open('/document-store/req-103/acc-1001')
  expect(screen.getByText('Latest version').parentElement.textContent).toBe('Latest versionSubmitted')
})

it('pages a list that has no total', async () => {
  await patch('listDocuments', remove('/total'))
  const user = await open('/document-store/acc-1001')
  await user.click(screen.getByLabelText('Next page'))
  expect(await screen.findByText('26–50')).toBeTruthy()
})

it('shows a price in the configured unit, and a dash where it cannot be right', async () => {
  await answer('listMyFunds', {
    data: [123.45, 123].map((nav, index) => ({
      isin: `LU${index}`,
      name: `Fund ${index}`,
      currency: 'EUR',
      nav,
      leadPortfolioManager: null,
    })),
  })
  await open('/funds-overview/acc-1001')
  expect(screen.getByText('Fund 0').closest('tr').textContent).not.toMatch(/€/)
  await sandbox.overrideConfig({ units: { funds: { amounts: 'major' } } })
  await open('/funds-overview/acc-1001')
  expect(['€123.45', '€123.00'].map((price) => screen.queryByText(price))).not.toContain(null)
})

it('says that a total is incomplete when one of its figures is missing', async () => {
  await patch('getAssetMix', remove('/report/classes/0/weight'))
  await open('/asset-mix-ibor/acc-1001')
  expect(screen.getByLabelText('Allocation', { selector: 'table' }).querySelector('tfoot').textContent).toContain(
    'Incomplete',
  )
})

it.each([
  [204, undefined],
  [200, '"Success"'],
  [201, 'Saved, thank you'],
])('takes %s with %s for a saved write', async (status, body) => {
  await answer('updatePreferences', body, status)
  const user = await open('/preferences/acc-1001')
  await user.click(document.querySelector('main input[type=checkbox]'))
  await user.click(screen.getByText(/^Save/))
  expect(await notice('Preferences are successfully updated')).toBeTruthy()
})

it('writes back no field that an edit form only defaulted', async () => {
  await patch(
    'getDocumentDetails',
    remove('/importance'),
    remove('/isSensitive'),
    remove('/expirationDate'),
    remove('/description'),
  )
  const user = await open('/edit-document/doc-10001', ADMIN)
  await user.type(screen.getByLabelText('Title'), ' II')
  await user.click(screen.getByText(/^Save/))
  await notice('Document has been updated')
  const sent = JSON.parse((await lastCall('updateDocument')).request.body)
  expect(Object.keys(sent).filter((key) => key !== 'sendNotifications')).toEqual(['title'])
})

it('does not replace a list of which it could read only a part', async () => {
  await patch('listMyFunds', remove('/data/0/isin'))
  const user = await open('/funds-overview/acc-1001')
  await user.click(screen.getByText('Edit My Funds'))
  await user.click((await screen.findByLabelText('Selected funds')).querySelector('button'))
  await user.click(screen.getByText('Save'))
  expect(await screen.findByText(/saving would remove that part/)).toBeTruthy()
  expect(await lastCall('updateMyFunds')).toBeUndefined()
})

it('reads the day of the last password change from an epoch', () => {
  const iat = 1_803_895_200
  const expired = (daysAgo) =>
    passwordHasExpired({
      method: 'password',
      claims: { email: CLIENT, iat, 'custom:passwordUpdatedDate': String((iat - daysAgo * 86_400) * 1000) },
    })
  return open('/settings/acc-1001').then(() => expect([expired(5), expired(91)]).toEqual([false, true]))
})

it("words the gateway's answer to an unknown route generally, without the token that it quotes", async () => {
  await sandbox.setDialect('sparse')
  await sandbox.overrideConfig({ pathOverrides: { listDocuments: '/nowhere' } })
  await open('/document-store/acc-1001')
  expect(within(document.querySelector('main')).getByText(MESSAGES.generic)).toBeTruthy()
  expect(document.body.textContent).not.toContain('eyJ')
})

it('takes widget codes from the configuration, and opens a widget that the hosts have no code for', async () => {
  await answer('getClientAccountWidgets', { enabledWidgets: [{ widgetCode: 'NEWS', enabled: true }] })
  await sandbox.overrideConfig({ widgetCodes: { INSIGHTS: 'NEWS', LDI_TOOL: null } })
  for (const page of ['/insights/acc-1001', '/ldi-tool/acc-1001']) {
    await open(page)
    expect(location.pathname).toBe(page)
  }
})

it("reads Contentful's dates and rich text, and asks for the configured content type", async () => {
  const paragraph = (...words) => ({
    nodeType: 'paragraph',
    content: words.map((value) => ({ nodeType: 'text', value })),
  })
  const summary = { nodeType: 'document', content: [paragraph('Rates ', 'and risk.'), paragraph('With lunch.')] }
  const starts = ['2097-03-03', '2097-03-02T10:00', '2097-03-01T13:00+01:00']
  await answer('listContentEntries', {
    items: starts.map((startsAt, index) => ({
      sys: { id: `e${index}` },
      fields: { title: `Seminar ${index}`, startsAt, summary },
    })),
  })
  await sandbox.overrideConfig({ contentTypes: { event: 'agendaItem' } })
  await open('/events/acc-1001')
  expect([...document.querySelectorAll('main time')].map((time) => time.textContent)).toEqual([
    '1 Mar',
    '2 Mar',
    '3 Mar',
  ])
  expect(document.querySelector('main').textContent).toContain('Rates and risk.\n\nWith lunch.')
  expect(JSON.stringify(await lastCall('listContentEntries'))).toContain('content_type=agendaItem')
})

it("names the featured video to staff where Contentful does not have the account's locale", async () => {
  await sandbox.addFault({
    match: { endpoint: 'listContentEntries', query: { locale: 'en-NL' } },
    effect: { kind: 'status', status: 400 },
  })
  await open('/portal-account/acc-1001?tab=widgets', ADMIN)
  expect((await screen.findByText('Why we rebalance')).closest('tr')).toHaveTextContent('Videos')
})

it("says so where a fund's documents come without links", async () => {
  await answer('getLatestFundDocuments', [{ documentType: 'FACT_SHEET' }])
  await open('/funds-overview/acc-1001/LU9116756644/all-funds')
  expect(screen.getByText('Fact sheet').closest('section')).toHaveTextContent('ask your relationship manager')
})

it('calls each service at its own host', async () => {
  const other = await newSandbox()
  await other.addFault({
    match: { endpoint: 'listMyFunds' },
    effect: { kind: 'reply', body: [{ isin: 'LU1', name: 'From elsewhere' }] },
  })
  await other.addFault({ match: { endpoint: 'listWatchlist' }, effect: { kind: 'reply', body: [] } })
  await sandbox.overrideConfig({ hosts: { funds: other.config.apiHost } })
  await open('/funds-overview/acc-1001')
  expect(screen.getByText('From elsewhere')).toBeTruthy()
})

it("names a document's account when staff delete it, also one without the document widgets", async () => {
  await sandbox.changeData([{ update: 'account_widgets', where: { accountId: 'acc-1001' }, set: { enabled: false } }])
  const user = await open('/document-management/req-105', ADMIN)
  await user.click(screen.getByText('Delete'))
  await user.click(within(await screen.findByRole('alertdialog')).getByText('Delete'))
  await notice('Documents successfully deleted')
  const sent = JSON.parse((await lastCall('deleteDocuments')).request.body)
  expect(sent).toEqual({ clientId: 'acc-1001', portalAccountId: 'acc-1001', documentIds: ['req-105'] })
})

it('takes a role from the ID token where the reply does not say', () => {
  const { value } = readEndpointReply(accountsApi.getUserDetails, { isContributor: false })
  const claims = {
    sub: 'u-1',
    email: ADMIN,
    given_name: 'Ada',
    'custom:isAdmin': 'true',
    'custom:isContributor': 'true',
    'custom:isAltis': 'false',
  }
  expect(identityOf(value, claims)).toMatchObject({
    userId: 'u-1',
    fullName: 'Ada',
    isAdmin: true,
    isContributor: false,
    isAltis: false,
  })
})

it('sends the token with the report of a password change, since there is one', async () => {
  await open('/change-password/acc-1001')
  reportPasswordUpdate(CLIENT, 200)
  await waitFor(async () =>
    expect((await lastCall('confirmPasswordUpdate')).request.headers).toHaveProperty('authorization'),
  )
})
