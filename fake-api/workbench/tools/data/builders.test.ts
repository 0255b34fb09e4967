import { expect, test } from 'vitest'
import { addDays } from '~db/domain/dates'
import { withCheckDigit } from '~seeds/isin'
import { outcome, poolClient } from '~fake/identity/testing/pool-client'
import { reportsOf } from '~fake/services/portfolio/testing/reports'
import { useFake } from '~fake/testing/harness'
import { CLIENT, DOCUMENTS } from '~workbench/testing/own-fake'

const fake = useFake()
const ADMIN = 'admin@assetmanager.example'
const [ACCOUNTS, FUNDS] = ['/csp-accounts-api/v1', '/csp-funds-api/v1']

async function search(agent, search, clientAccountId = 'acc-1001') {
  return (await agent.post(`${DOCUMENTS}/documents`).query({ search }).send({ clientAccountId }).expect(200)).body
}

async function download(agent, id) {
  const link = await agent.post(`${DOCUMENTS}/documents/download`).send({ clientId: 'acc-1001', documentIds: [id] })
  return Buffer.from(await (await fetch(link.body.url)).arrayBuffer()).toString('latin1', 0, 4)
}

test('a made user signs in with the public password, in the state that was asked for', async () => {
  const sandbox = await fake.sandbox()
  await sandbox.advanceClock(200 * 86_400)
  const { signIn } = poolClient(sandbox)
  const { email, password } = await sandbox.create.user()
  expect((await signIn(email, password)).AuthenticationResult).toBeDefined()
  expect((await search(await sandbox.as(email), '')).total).toBeGreaterThan(0)

  await sandbox.create.user({ email: ' New.One@Pension.example', mustChoosePassword: true })
  expect((await signIn('new.one@pension.example')).ChallengeName).toBe('NEW_PASSWORD_REQUIRED')
  expect(await outcome(signIn((await sandbox.create.user({ enabled: false })).email))).toContain('User is disabled')

  const italianAdmin = await sandbox.as((await sandbox.create.user({ isAdmin: true, regions: ['IT'] })).email)
  await search(italianAdmin, '', 'acc-1003')
  await italianAdmin.post(`${DOCUMENTS}/documents`).send({ clientAccountId: 'acc-1001' }).expect(403)
})

test('choices and dates make the same things, however they are written', async () => {
  const [clean, typed] = [await fake.sandbox(), await fake.sandbox()]
  const make = async (sandbox, account, document) => {
    const { made } = await sandbox.changeData([
      { create: 'account', values: { id: 'acc-own', ...account } },
      { create: 'document', values: { accountId: 'acc-own', ...document } },
    ])
    const [{ importance, publicationDate, expirationDate }] = (await search(await sandbox.as(ADMIN), '', 'acc-own'))
      .documents
    return { made, importance, publicationDate, expirationDate }
  }
  const dates = { publicationDate: '2020-03-01', expirationDate: '2090-03-31' }
  const expected = await make(
    clean,
    { accountType: 'Pension fund', region: 'IT', widgets: ['DOCUMENT_STORE'] },
    { importance: 'HIGH', format: 'xlsx', ...dates },
  )
  expect(expected).toMatchObject({ importance: 'HIGH', ...dates })
  expect(
    await make(
      typed,
      { accountType: ' pension-fund', region: 'it', widgets: ['Document store'] },
      { importance: 'High', format: 'XLSX', publicationDate: '1 March 2020', expirationDate: '31/03/2090' },
    ),
  ).toEqual(expected)
})

test('a made document is found and downloads, for its recipients alone and within its dates', async () => {
  const sandbox = await fake.sandbox()
  const [client, outsider] = [await sandbox.as(CLIENT), await sandbox.as('outsider@fondo.example')]
  const own = await sandbox.create.document({ title: 'Zürich 1/2', category: 'market research', importance: 'HIGH' })
  const shared = await sandbox.create.document({
    title: 'Zürich for two',
    accountId: ['acc-1001', 'acc-1003'],
    format: 'xlsx',
  })
  await sandbox.create.document({ title: 'Zürich, gone', expirationDate: '{today-1}' })
  await sandbox.create.document({ title: 'Zürich, to come', publicationDate: '{ Today + 3 }' })

  expect((await search(client, 'zurich')).total).toBe(2)
  expect((await search(client, 'zurich 1/2')).documents).toMatchObject([
    {
      documentId: own.id,
      importance: 'HIGH',
      fileName: 'NLWAT001 Zürich 1-2.pdf',
      categories: [{ id: 'cat-research' }],
    },
  ])
  expect((await search(outsider, 'zurich', 'acc-1003')).documents).toMatchObject([
    { documentId: shared.id, recipientsType: 'GENERAL' },
  ])
  expect([await download(client, own.id), await download(client, shared.id)]).toEqual(['%PDF', 'PK\x03\x04'])
  const { now } = await sandbox.state()
  expect((await search(await sandbox.as(ADMIN), 'to come')).documents[0].publicationDate).toBe(
    addDays(now.slice(0, 10), 3),
  )
})

test('a made request has the history of its state', async () => {
  const sandbox = await fake.sandbox()
  const client = await sandbox.as(CLIENT)
  const history = async (state) => {
    const { id } = await sandbox.create.request({ state })
    const { body } = await client
      .post(`${DOCUMENTS}/documents/get-document-details`)
      .send({ documentId: id, clientId: 'acc-1001' })
      .expect(200)
    return { id, revisions: body.revisions.map(({ state, files }) => `${state} ${files.length}`) }
  }
  expect((await history(undefined)).revisions).toEqual(['NNIP_REQUESTED 0'])
  expect((await history('REVISION_REQUIRED')).revisions).toEqual(['CLIENT_SUBMITTED 1', 'NNIP_REQUESTED 0'])
  expect(await download(client, (await history('CLIENT_SUBMITTED')).id)).toBe('%PDF')
})

test('a made fund has details, documents and valid ISINs, and joins an account', async () => {
  const sandbox = await fake.sandbox()
  await sandbox.advanceClock(100 * 86_400)
  const client = await sandbox.as(CLIENT)
  const { id, isins } = await sandbox.create.fund({
    name: 'Tulip Fund',
    accountId: 'acc-1001',
    shareClasses: 5,
    ageInMonths: 20,
  })
  expect(isins.map((isin) => withCheckDigit(isin.slice(0, 11)))).toEqual(isins)
  const post = async (path) =>
    (await client.post(`${FUNDS}/funds/${path}`).send({ clientId: 'acc-1001' }).expect(200)).text
  const { performance } = JSON.parse(await post(`${isins[4]}/getFundDetails`))
  expect([performance.series.length, performance.periods['3Y']]).toEqual([20, null])
  expect(await post(`${id}/documents/getLatestDocuments`)).toContain('FACT SHEET')
  expect(await post('client/getMyFunds')).toContain('Tulip Fund')
})

test('a fund can be given its ISIN, once', async () => {
  const sandbox = await fake.sandbox()
  const { id, isins } = await sandbox.create.fund({ isin: ' nl0000000016', shareClasses: 2 })
  expect([id, new Set(isins).size]).toEqual(['NL0000000016', 2])
  await expect(sandbox.create.fund({ isin: id })).rejects.toThrow(
    'data.0.values.isin: Another share class has this ISIN',
  )
})

test('a made account has users, figures and a Salesforce record, and later changes can name it', async () => {
  const sandbox = await fake.sandbox()
  const { ids, made } = await sandbox.changeData([
    { create: 'account', values: { id: 'acc-mine', name: '年金基金', region: 'ASIA', process: 'onboarding' } },
    { create: 'user', count: 2, values: { accountId: 'acc-mine', email: 'user{n}@mine.example' } },
    { create: 'account', values: { historyMonths: 0 } },
  ])
  expect([ids[0], ids.length, made[2].email]).toEqual(['acc-mine', 4, 'user2@mine.example'])
  const user = await sandbox.as('user2@mine.example')
  const { body } = await user.get('/csp-portfolio-api/v1/coverage-ratio').query({ clientId: 'acc-mine' }).expect(200)
  expect(body.report.months).toHaveLength(12)
  expect(
    (
      await user
        .post(`${ACCOUNTS}/getOnboardingTransition`)
        .send({ clientId: 'acc-mine', clientAccountId: 'acc-mine' })
        .expect(200)
    ).text,
  ).toContain('onboarding')
  expect(await (await reportsOf(sandbox, ids[3]))('/performance')).toBeNull()

  const admin = (await fake.control.sandbox(sandbox.id)).as(ADMIN)
  expect(await admin.call('refreshAccount', { body: { clientAccountId: 'acc-mine' } })).toEqual({
    status: 'UP_TO_DATE',
  })
  expect(await admin.call('refreshUser', { body: { userId: ids[1] } })).toMatchObject({ status: 'UP_TO_DATE' })
})

test('100 contributions raise the asset mix and the closing value alike', async () => {
  const sandbox = await fake.sandbox()
  const get = await reportsOf(sandbox)
  const totals = async () => [(await get('/asset-mix/ibor')).total, (await get('/statement-of-changes')).total.closing]
  const [before] = await totals()
  const [{ id }] = await sandbox.create.transactions(100, { type: 'CONTRIBUTION', amount: 1_000_000 })
  expect(await totals()).toEqual([before + 100_000_000, before + 100_000_000])
  expect((await get('/transactions', { search: id })).transactions).toMatchObject([{ amount: 1_000_000 }])
})

test('the same changes make the same things, and a second time other ones', async () => {
  const changes = ['account', 'user', 'document', 'request', 'fund', 'transaction'].map((create) => ({
    create,
    count: 3,
  }))
  const [one, other] = [await fake.sandbox(), await fake.sandbox()]
  const first = await one.changeData(changes)
  expect(await other.changeData(changes)).toEqual(first)
  expect(new Set([...first.ids, ...(await one.changeData(changes)).ids]).size).toBe(36)
})

test('5,000 documents are one change', async () => {
  const sandbox = await fake.sandbox()
  await sandbox.create.documents(5000, { title: 'Circular {n}' })
  const client = await sandbox.as(CLIENT)
  expect([(await search(client, 'circular')).total, (await search(client, 'circular 4999')).total]).toEqual([5000, 1])
})

test('what cannot be made is refused by change and field, and nothing of the list is kept', async () => {
  const sandbox = await fake.sandbox()
  const get = await reportsOf(sandbox)
  const { total, holdings } = await get('/asset-mix/ibor')
  const { isin, quantity } = holdings.find(({ assetClass }) => assetClass === 'Equities')
  const pledged = (await get('/collateral')).counterparties
    .flatMap(({ pledges }) => pledges)
    .find((pledge) => pledge.isin)
  const { asOf: tradeDate } = await get('/asset-mix/ibor')
  const whole = holdings.find((row) => row.isin === pledged.isin).quantity
  // prettier-ignore
  const cases = [
    [{ create: 'report' }, 'data.1.create: Expected one of account, user'],
    [{ create: 'user', count: 20_001 }, 'data.1.count: One list of changes makes at most 20,000 users'],
    [{ create: 'document', count: 20_000 }, 'data: One list of changes makes at most 20,000 documents'],
    [{ create: 'user', values: { email: CLIENT } }, "data.1.values.email: Another user has this e-mail address already"],
    [{ create: 'user', count: 2, values: { email: 'a@b.example' } }, "'{n}' in a text numbers the things"],
    [{ create: 'user', values: { regions: ['NL'] } }, 'data.1.values.regions: Only staff have regions'],
    [{ create: 'account', values: { id: 'acc-1001' } }, 'data.1.values.id:'],
    [{ create: 'account', values: { mandateCode: 'nl-wat 001' } }, 'data.1.values.mandateCode: Mandate code NL-WAT001 is already in use'],
    [{ create: 'request', values: { accountId: 'acc-9' } }, "data.1.values.accountId: There is no account 'acc-9'"],
    [{ create: 'document', values: { category: 'Invoice' } }, "Did you mean 'Invoices'?"],
    [{ create: 'document', values: { publicationDate: '2027-04-31' } }, 'data.1.values.publicationDate: Expected a date'],
    [{ create: 'document', values: { publicationDate: '03/04/2027' } }, 'reads in one way only'],
    [{ create: 'document', values: { importance: 'Highest' } }, 'data.1.values.importance: Expected one of LOW, NORMAL, HIGH'],
    [{ create: 'document', values: { publicationDate: '{today}', expirationDate: '{today-1}' } }, 'data.1.values.expirationDate: It lies before'],
    [{ create: 'transaction', values: { accountId: 'acc-1002' } }, 'data.1.values.accountId: acc-1002 has no portfolio'],
    [{ create: 'transaction', values: { tradeDate: '{today}' } }, 'data.1.values.tradeDate: The books run from'],
    [{ create: 'transaction', values: { type: 'BUY', amount: 5 } }, 'data.1.values.amount: The amount of a BUY follows'],
    [{ create: 'transaction', values: { type: 'INTEREST', isin } }, `data.1.values.type: ${isin} takes BUY, SELL, DIVIDEND`],
    [{ create: 'transaction', values: { type: 'SELL', isin, quantity: quantity + 1, tradeDate } }, `of which ${quantity} are held`],
    [{ create: 'transaction', values: { type: 'SELL', isin: pledged.isin, quantity: whole, tradeDate } }, 'are pledged as collateral'],
    [{ create: 'transaction', values: { amount: -total } }, 'would run out of cash'],
  ]
  for (const [change, message] of cases) {
    const refusal = await sandbox
      .changeData([{ create: 'document', values: { title: 'Unkept' } }, change])
      .catch((error) => error)
    expect(refusal).toMatchObject({ status: 400, message: expect.stringContaining(message) })
  }
  await expect(sandbox.changeData({ create: 'user' })).rejects.toThrow('data: Expected a list of changes')
  expect((await search(await sandbox.as(CLIENT), 'unkept')).total).toBe(0)
  expect((await get('/asset-mix/ibor')).total).toBe(total)
})
