import { describe, expect, test } from 'vitest'
import { samplePng } from '~seeds/samples/png'
import { useFake } from '~fake/testing/harness'

const fake = useFake()
const M = '/management/csp-accounts-api/v1'
const PENSION = { clientAccountId: 'acc-1001' }
const DUINRAND = {
  salesforceAccountId: '001PROSPECT0000001',
  name: 'Pensioenfonds Duinrand',
  mandateCode: 'NLDUI900',
  service: 'Fiduciary management',
  portfolioId: 'PF-900001',
  accountType: 'Pension fund',
  region: 'NL',
  country: 'NL',
}
const MARIJKE = { contactId: '003CONTACT00000001', externalRole: 'Financial' }

async function open(email = 'admin@assetmanager.example') {
  const sandbox = await fake.sandbox()
  const admin = await sandbox.as(email)
  const post = (path, body) => admin.post(`${M}/${path}`).send(body)
  const patch = (path, body) => admin.patch(`${M}/${path}`).send(body)
  const account = async (clientAccountId) =>
    (await post('client-accounts/admin-client-accounts', { clientAccountId })).body.accounts[0]
  const log = async (body) =>
    (await post('user-actions', { kind: 'STAFF_CHANGE', ...body }).expect(200)).body.actions.map(
      ({ description }) => description,
    )
  return { sandbox, admin, post, patch, account, log }
}

test("a seeded account's log opens at the instant of its creation, so that no time zone gives two days", async () => {
  const { post, account } = await open()
  const { actions } = (await post('user-actions', { ...PENSION, search: 'Created the account' })).body
  expect(actions.map(({ occurredAt }) => occurredAt)).toEqual([(await account('acc-1001')).createdDate])
})

describe('creating an account', () => {
  test('tidies its fields, invites its users and starts with three widgets', async () => {
    const { sandbox, post, account, log } = await open()
    const typed = {
      ...DUINRAND,
      name: ' Pensioenfonds\n Duinrand ',
      mandateCode: ' nl dui–900',
      country: 'nl',
      users: [MARIJKE],
    }
    const { body: created } = await post('client-accounts', typed).expect(200)
    expect(await account(created.clientAccountId)).toMatchObject({
      name: 'Pensioenfonds Duinrand',
      mandateCode: 'NLDUI-900',
      country: 'NL',
      usersSalesforceNames: ['Marijke Terpstra'],
    })
    expect((await post('client-accounts/get-users-for-client-account', created)).body).toMatchObject([
      {
        email: 'marijke.terpstra@duinrand.example',
        externalRole: 'Financial',
        isInvited: true,
        isAdmin: false,
        isInternal: false,
      },
    ])
    expect(await sandbox.mail()).toMatchObject([
      { to: 'marijke.terpstra@duinrand.example', text: expect.stringContaining('Temporary password: ') },
    ])
    const widgets = (await post('client-accounts/widgets', created)).body
    expect(widgets).toHaveLength(18)
    expect(
      widgets
        .filter(({ enabled }) => enabled)
        .map(({ widgetCode }) => widgetCode)
        .sort(),
    ).toEqual(['DOCUMENT_STORE', 'FUNDS_FAVORITES', 'INSIGHTS'])
    expect(await log(created)).toEqual(['Added Marijke Terpstra in the Financial role', 'Created the account'])
  })

  test.each(['NLWAT001', 'nlwat001', ' NL WAT\u00a0001 ', 'NLWAT-001', 'nlwat_001'])(
    'refuses %j as a duplicate',
    async (mandateCode) => {
      const { post, patch } = await open()
      expect((await post('client-accounts', { ...DUINRAND, mandateCode }).expect(409)).body.message).toMatch(
        /already in use$/,
      )
      await patch('client-accounts', { clientAccountId: 'acc-1002', mandateCode }).expect(409)
      await patch('client-accounts', { ...PENSION, mandateCode }).expect(200)
    },
  )

  test.each([
    [{ name: '  ' }, 'Enter a name'],
    [{ name: 'x'.repeat(121) }, 'at most 120'],
    [{ mandateCode: 'NL/1' }, 'only A to Z'],
    [{ country: 'XX' }, 'Choose a country'],
    [{ country: 'EU' }, 'Choose a country'],
    [{ country: 'YU' }, 'Choose a country'],
    [{ country: '1' }, 'Choose a country'],
    [{ relationshipManagerId: '00000000-0000-4000-8000-000000000001' }, 'internal user'],
    [{ users: [MARIJKE, MARIJKE] }, 'more than once'],
    [
      { users: [MARIJKE, { contactId: '003CONTACT00000004', externalRole: 'General' }] },
      'not a contact of this account',
    ],
  ])('refuses %j, and leaves no account, user or mail', async (change, message) => {
    const { sandbox, admin, post } = await open()
    expect((await post('client-accounts', { ...DUINRAND, ...change }).expect(400)).body.message).toContain(message)
    expect((await post('client-accounts/admin-client-accounts')).body.total).toBe(12)
    expect((await admin.get(`${M}/users`)).body.total).toBe(60)
    expect(await sandbox.mail()).toEqual([])
  })
})

describe('a regional admin', () => {
  test('finds only their own region in Salesforce', async () => {
    const { admin, post } = await open('admin.nl@assetmanager.example')
    const { body } = await admin.get(`${M}/salesforce-accounts`).expect(200)
    expect([body.total, new Set(body.accounts.map(({ region }) => region))]).toEqual([5, new Set(['NL'])])
    expect((await admin.get(`${M}/salesforce-accounts?search=waterlinie`)).body.accounts).toMatchObject([
      { mandateCodes: ['NLWAT001'] },
    ])
    expect(
      (await post('salesforce-accounts/contacts', { salesforceAccountId: '001PROSPECT0000001' })).body,
    ).toHaveLength(3)
    await post('salesforce-accounts/contacts', { salesforceAccountId: '001PROSPECT0000003' }).expect(404)
    await post('salesforce-accounts/contacts', { clientAccountId: 'acc-1003' }).expect(403)
    await post('salesforce-accounts/contacts', {}).expect(400)
  })

  test('cannot create, move or change an account beyond it', async () => {
    const { post, patch } = await open('admin.nl@assetmanager.example')
    await post('client-accounts', { ...DUINRAND, region: 'IT' }).expect(403)
    await post('client-accounts', { ...DUINRAND, salesforceAccountId: '001PROSPECT0000003' }).expect(404)
    await patch('client-accounts', { ...PENSION, region: 'IT' }).expect(403)
    await patch('client-accounts', { clientAccountId: 'acc-1003', region: 'NL' }).expect(403)
    await post('client-accounts/deleteAccount', { clientAccountId: 'acc-1003', deleteAccount: true }).expect(403)
    await post('client-accounts', DUINRAND).expect(200)
  })
})

test('an edit changes only the given fields, and logs only a real change', async () => {
  const { patch, account, log } = await open()
  const before = await account('acc-1001')
  await patch('client-accounts', {
    ...PENSION,
    name: before.name,
    service: 'Advice',
    relationshipManagerId: null,
  }).expect(200)
  await patch('client-accounts', PENSION).expect(200)
  expect(await account('acc-1001')).toEqual({
    ...before,
    service: 'Advice',
    relationshipManagerId: null,
    relationshipManagerName: null,
  })
  expect(await log({ ...PENSION, search: 'changed' })).toEqual(['Changed the service and relationship manager'])
})

test('a refresh is updated, up to date or not found', async () => {
  const { post, account } = await open()
  await post('client-accounts/refresh', PENSION).expect(200, { status: 'UP_TO_DATE' })
  await post('client-accounts/refresh', { clientAccountId: 'acc-1005' }).expect(200, { status: 'UPDATED' })
  expect((await account('acc-1005')).name).toBe('Familienstiftung Grünwaldtal')
  await post('client-accounts/refresh', { clientAccountId: 'acc-1005' }).expect(200, { status: 'UP_TO_DATE' })
  await post('client-accounts/refresh', { clientAccountId: 'acc-1007' }).expect(404, {
    message: 'Unable to update information. Account not found in Salesforce.',
  })
})

test('a logo reaches the client, and can be removed', async () => {
  const { sandbox, admin, post } = await open()
  const client = await sandbox.as('client@pension.example')
  const logo = async () =>
    (await client.post('/csp-accounts-api/v1/client-accounts/getClientAccount').send(PENSION)).body.base64Logo
  const { key } = await admin.upload('logo.png', samplePng(240, 80))
  await post('client-accounts/logo', {
    ...PENSION,
    uploadKey: key,
    crop: { x: 0, y: 0, width: 240, height: 240 },
  }).expect(200)
  expect(await logo()).toBe(samplePng(240, 80).toString('base64'))
  await post('client-accounts/logo', { ...PENSION, uploadKey: null }).expect(200)
  expect(await logo()).toBeNull()
})

test('only a contact who is new gets an invitation, and a removed user loses the account', async () => {
  const { sandbox, post, patch } = await open()
  const contacts = (await post('salesforce-accounts/contacts', PENSION)).body
  const [sanne, lotte] = ['client@pension.example', 'lotte.hendriks@pension.example'].map((address) =>
    contacts.find(({ email }) => email === address),
  )
  const client = await sandbox.as(sanne.email)
  const openAccount = () => client.post('/csp-accounts-api/v1/client-accounts/getClientAccountWidgets').send(PENSION)
  await patch('client-accounts/users', { ...PENSION, removeUserIds: [sanne.userId, 'nobody'] }).expect(200)
  await openAccount().expect(403)
  await patch('client-accounts/users', {
    ...PENSION,
    add: [sanne, lotte].map(({ contactId }) => ({ contactId, externalRole: 'Financial' })),
  }).expect(200)
  expect((await openAccount()).body.externalRole).toBe('Financial')
  expect(await sandbox.mail()).toMatchObject([
    { to: lotte.email, subject: 'Your access to the client portal' },
    { to: sanne.email, subject: 'You now have access to Pensioenfonds Waterlinie' },
  ])
})

describe('a widget', () => {
  const WIDGET = 'client-accounts/widgets'
  const VIDEO = { ...PENSION, widgetCode: 'VIDEO_CARD' }

  test('takes both body forms, each of which leaves the other alone', async () => {
    const { sandbox, patch } = await open()
    const sees = async (email) => {
      const { body } = await (
        await sandbox.as(email)
      )
        .post('/csp-accounts-api/v1/client-accounts/getClientAccountWidgets')
        .send(PENSION)
      return body.enabledWidgets.find(({ widgetCode }) => widgetCode === 'VIDEO_CARD')
    }
    await patch(`${WIDGET}/widgetCode`, { ...VIDEO, enabled: true, widgetProperty: ' video-7 ' }).expect(200)
    await patch(`${WIDGET}/widgetCode`, { ...VIDEO, updateForInternalUsers: true, internalOnly: true }).expect(200)
    expect(await sees('client@pension.example')).toBeUndefined()
    expect(await sees('manager@assetmanager.example')).toMatchObject({ internalOnly: true, widgetProperty: 'video-7' })
    const { body } = await patch(`${WIDGET}/VIDEO_CARD`, { ...PENSION, enabled: false }).expect(200)
    expect(body).toMatchObject({ enabled: false, internalOnly: true, widgetProperty: 'video-7' })
    expect(await sees('manager@assetmanager.example')).toBeUndefined()
  })

  test('refuses a change that is incomplete, unknown or contradictory', async () => {
    const { patch } = await open()
    await patch(`${WIDGET}/widgetCode`, VIDEO).expect(400)
    await patch(`${WIDGET}/widgetCode`, { ...VIDEO, updateForInternalUsers: true }).expect(400)
    await patch(`${WIDGET}/WEATHER`, { ...PENSION, enabled: true }).expect(400)
    await patch(`${WIDGET}/EVENTS`, { ...VIDEO, enabled: true }).expect(400)
  })
})

test('the activity log has all four kinds, newest first, and filters by period', async () => {
  const { post } = await open()
  const { actions, total } = (await post('user-actions', PENSION)).body
  expect(new Set(actions.map(({ kind }) => kind))).toEqual(
    new Set(['SIGN_IN', 'DOWNLOAD', 'SUBMISSION', 'STAFF_CHANGE']),
  )
  const times = actions.map(({ occurredAt }) => occurredAt)
  expect([times, total]).toEqual([times.toSorted().reverse(), actions.length])
  expect(Date.parse(times[0])).toBeLessThan(Date.now())
  const day = times[5].slice(0, 10)
  expect(
    (await post('user-actions', { ...PENSION, from: `${day}T02:00:00+02:00`, until: `${day}T23:59:59.999Z` })).body
      .actions,
  ).toEqual(actions.filter(({ occurredAt }) => occurredAt.startsWith(day)))
  expect((await post('user-actions', { ...PENSION, startFrom: 3, maxItems: 2 })).body.actions).toEqual(
    actions.slice(3, 5),
  )
  await post('user-actions', { ...PENSION, from: '2030-01-02T00:00:00Z', until: '2030-01-01T00:00:00Z' }).expect(400)
})

describe('deleting an account', () => {
  const documents = async (admin, body = {}) =>
    (await admin.post('/csp-doc-management-api/v1/documents').send(body).expect(200)).body

  test('needs the flag, keeps shared documents and users, and ends its own links', async () => {
    const { admin, post } = await open()
    const shared = await documents(admin, { clientAccountId: 'acc-1005' })
    const { url } = (
      await admin
        .post('/csp-doc-management-api/v1/documents/download')
        .send({ clientId: 'acc-1001', documentIds: ['req-105'] })
        .expect(200)
    ).body
    await post('client-accounts/deleteAccount', PENSION).expect(400)
    await post('client-accounts/deleteAccount', { ...PENSION, deleteAccount: true }).expect(200, {
      message: 'Portal Account Deleted.',
    })
    expect(await documents(admin, { clientAccountId: 'acc-1005' })).toEqual(shared)
    expect((await fetch(url)).status).toBe(404)
    expect((await admin.get(`${M}/users?search=client@pension`)).body.users).toMatchObject([{ accountCount: 0 }])
    await post('client-accounts/deleteAccount', { ...PENSION, deleteAccount: true }).expect(403)
  })

  test('removes a general document that only it had', async () => {
    const { sandbox, post } = await open()
    const italian = sandbox
      .db()
      .$client.prepare(`select count(*) from documents where title like '%Italian edition%'`)
      .pluck()
    expect(italian.get()).toBeGreaterThan(0)
    await post('client-accounts/deleteAccount', { clientAccountId: 'acc-1003', deleteAccount: true }).expect(200)
    expect(italian.get()).toBe(0)
  })
})
