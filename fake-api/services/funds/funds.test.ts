import { describe, expect, test } from 'vitest'
import { insertAll } from '~db/queries'
import { fundFavourites } from '~db/schema/funds'
import { personaId } from '~seeds/personas'
import { useFake } from '~fake/testing/harness'

const fake = useFake()
const V1 = '/csp-funds-api/v1'
const PENSION = { clientId: 'acc-1001' }
const [GLOBAL_EQUITY, GLOBAL_EQUITY_N, SUSTAINABLE, YOUNG] = [
  'LU9100000009',
  'LU9100000173',
  'LU9116756644',
  'LU9133513283',
]

const signIn = async () => (await fake.sandbox()).as('client@pension.example')
const read = async (user, path, body = PENSION) => (await user.post(path).send(body).expect(200)).body
const all = (user, query = '') => read(user, `/csp-funds-api/v2/funds/client/all?${query}`)
const isins = (funds) => funds.map(({ isin }) => isin)
const myFunds = async (user, body) => isins((await read(user, `${V1}/funds/client/getMyFunds`, body)).data)
const watchlist = async (user, body) => isins((await read(user, `${V1}/funds/client/favourite`, body)).data)
const watch = (user, isin) => user.post(`${V1}/fund-favourites/${isin}?clientId=acc-1001`)
const unwatch = (user, isin) => user.post(`${V1}/fund-favourites/${isin}/removeFundFavourite`).send(PENSION)
const setMyFunds = (user, isinsToUpdate) => user.patch(`${V1}/funds/client/my`).send({ ...PENSION, isinsToUpdate })

describe('all funds', () => {
  test('a share class comes first in the search for its own name', async () => {
    const user = await signIn()
    const { funds } = await all(user, 'search=equity&maxItems=15&sortBy=fundName&sortType=desc')
    for (const { fundName, shareClass, isin } of funds) {
      const search = new URLSearchParams({ search: `${fundName} ${shareClass}` })
      expect((await all(user, search)).funds[0].isin).toBe(isin)
    }
  })

  test('pages cover every share class once', async () => {
    const user = await signIn()
    const pages = [await all(user, 'maxItems=100'), await all(user, 'maxItems=100&startFrom=100')]
    expect(pages.map(({ funds, total }) => [funds.length, total])).toEqual([
      [100, 150],
      [50, 150],
    ])
    expect(new Set(pages.flatMap(({ funds }) => isins(funds))).size).toBe(150)
  })

  test.each([
    ['LU9100000009', 1],
    [' lu 9100 0000 09 ', 1],
    ['LU-910000000-9', 1],
    ['oresund', 8],
    ['ÖRESUND sustainable', 4],
    ['high-yield', 12],
    ['%', 0],
    ["'; --", 0],
  ])('the search %j finds %i', async (search, total) => {
    expect((await all(await signIn(), `search=${encodeURIComponent(search)}`)).total).toBe(total)
  })

  test('filters combine in any letter case, and leave the choices whole', async () => {
    const reply = await all(await signIn(), 'assetClass=fixed%20INCOME&shareClass=n&search=credit')
    expect(reply.funds.map(({ fundName, shareClass }) => `${fundName} ${shareClass}`)).toEqual([
      'Climate Transition Euro Credit Fund N',
      'Euro Credit Fund N',
      'Sustainable Euro Credit Fund N',
    ])
    expect(reply).toMatchObject({
      total: 3,
      assetClasses: ['Alternatives', 'Equity', 'Fixed income', 'Multi-asset'],
      shareClasses: ['D', 'I', 'IH', 'N', 'P'],
    })
  })

  test('it sorts by asset class unless told, and an accent does not move a name', async () => {
    const user = await signIn()
    expect((await all(user)).funds[0].assetClass).toBe('Alternatives')
    expect((await all(user, 'sortBy=assetClass&sortType=desc')).funds[0].assetClass).toBe('Multi-asset')
    const names = (await all(user, 'sortBy=fundName&sortType=desc&shareClass=I&maxItems=200')).funds.map(
      ({ fundName }) => fundName,
    )
    expect(names).toEqual(names.toSorted((a, b) => b.localeCompare(a, 'en')))
  })

  test.each(['sortBy=nav', 'maxItems=201', 'startFrom=-1', `search=${'x'.repeat(201)}`])(
    '%s is refused',
    async (query) => {
      await (await signIn()).post(`/csp-funds-api/v2/funds/client/all?${query}`).send(PENSION).expect(400)
    },
  )
})

describe('my funds', () => {
  test("an update replaces the account's list, for its members and nobody else", async () => {
    const sandbox = await fake.sandbox()
    const [user, consultant] = [
      await sandbox.as('client@pension.example'),
      await sandbox.as('multi@consultant.example'),
    ]
    const elsewhere = await myFunds(consultant, { clientId: 'acc-1005' })
    await setMyFunds(user, [GLOBAL_EQUITY, ' lu9100000009', YOUNG]).expect(200)
    expect(await myFunds(consultant)).toEqual([YOUNG, GLOBAL_EQUITY])
    expect(await myFunds(consultant, { clientId: 'acc-1005' })).toEqual(elsewhere)
    await setMyFunds(user, []).expect(200)
    expect(await read(user, `${V1}/funds/client/getMyFunds`)).toEqual({ data: [], location: 'NL' })
  })

  test('an unknown ISIN or too long a list changes nothing', async () => {
    const user = await signIn()
    const before = await myFunds(user)
    await setMyFunds(user, [YOUNG, 'XX123']).expect(400, { message: "No fund has the ISIN 'XX123'" })
    await setMyFunds(user, Array(201).fill(YOUNG)).expect(400)
    expect(await myFunds(user)).toEqual(before)
  })
})

describe('the watchlist', () => {
  test('it belongs to one user in one account, and its calls can be repeated', async () => {
    const sandbox = await fake.sandbox()
    const [user, consultant] = [
      await sandbox.as('client@pension.example'),
      await sandbox.as('multi@consultant.example'),
    ]
    const before = await watchlist(consultant)
    await watch(consultant, GLOBAL_EQUITY_N).expect(200)
    await watch(consultant, GLOBAL_EQUITY_N.toLowerCase()).expect(200)
    expect((await watchlist(consultant)).sort()).toEqual([...before, GLOBAL_EQUITY_N].sort())
    expect(await watchlist(consultant, { clientId: 'acc-1005' })).not.toContain(GLOBAL_EQUITY_N)
    expect(await watchlist(user)).not.toContain(GLOBAL_EQUITY_N)
    await unwatch(consultant, YOUNG).expect(200)
    await unwatch(consultant, YOUNG).expect(200)
    expect(await watchlist(consultant)).not.toContain(YOUNG)
    expect(await watchlist(user)).toContain(YOUNG)
  })

  test('it holds 200 funds', async () => {
    const sandbox = await fake.sandbox({ profile: 'large' })
    const user = await sandbox.as('client@pension.example')
    const { funds, total } = await all(user, 'shareClass=N&maxItems=198')
    expect([total, (await all(user)).total]).toEqual([375, 1500])
    const [tooMany, last, ...others] = isins(funds)
    const owner = { userId: personaId('client@pension.example'), accountId: 'acc-1001' }
    insertAll(
      sandbox.db(),
      fundFavourites,
      others.map((isin) => ({ ...owner, isin })),
    )
    await watch(user, last).expect(200)
    await watch(user, tooMany).expect(409, { message: 'A watchlist holds at most 200 funds' })
    await watch(user, YOUNG).expect(200)
  })
})

describe('one fund', () => {
  test.each([
    'funds/XX1/getFundDetails',
    'funds/XX1/documents/getLatestDocuments',
    'fund-favourites/XX1?clientId=acc-1001',
    'fund-favourites/XX1/removeFundFavourite',
  ])('%s is not found', async (path) => {
    await (await signIn()).post(`${V1}/${path}`).send(PENSION).expect(404, { message: 'Fund not found' })
  })

  test('it has one document of each type, with links that open', async () => {
    const documents = await read(await signIn(), `${V1}/funds/${SUSTAINABLE}/documents/getLatestDocuments`)
    expect(new Set(documents.map(({ documentType }) => documentType)).size).toBe(11)
    expect(documents).toHaveLength(11)
    expect(documents.find(({ documentType }) => documentType === 'ANNUAL REPORT')).toMatchObject({
      categoryName: 'Reporting',
      totalCount: 8,
    })
    for (const { url } of documents.slice(0, 3)) expect(await (await fetch(url)).text()).toMatch(/^%PDF-/)
  })

  test("the SFDR article needs the fund's own sub-fund", async () => {
    const user = await signIn()
    const { subFundUPI } = await read(user, `${V1}/funds/${SUSTAINABLE}/getFundDetails`)
    expect(
      (await read(user, `${V1}/funds/${SUSTAINABLE}/getSfdrArticle`, { ...PENSION, subFundUPI })).sfdrInfo.article,
    ).toBe(8)
    await user
      .post(`${V1}/funds/${YOUNG}/getSfdrArticle`)
      .send({ ...PENSION, subFundUPI })
      .expect(404)
  })
})

describe('access', () => {
  test("a member may change the account's lists; an outsider and the financial role may not", async () => {
    const sandbox = await fake.sandbox()
    for (const [email, status] of Object.entries({
      'client@pension.example': 200,
      'outsider@fondo.example': 403,
      'financial@pension.example': 403,
    })) {
      const user = await sandbox.as(email)
      await watch(user, YOUNG).expect(status)
      await unwatch(user, YOUNG).expect(status)
      await setMyFunds(user, []).expect(status)
      await user.post(`${V1}/funds/client/getMyFunds`).send(PENSION).expect(status)
    }
  })

  test('factsheets are for the affiliated service and admins, and for listed funds only', async () => {
    const sandbox = await fake.sandbox()
    const factsheet = async (email, isin) =>
      (await sandbox.as(email)).post(`${V1}/funds/client/altis-factsheets/${isin}`)
    const { body } = await factsheet('altis@wholesale.example', GLOBAL_EQUITY_N)
    expect((await fetch(body.url)).headers.get('content-disposition')).toContain(
      'Global Equity Fund N - Fact sheet.pdf',
    )
    expect((await factsheet('admin.nl@assetmanager.example', GLOBAL_EQUITY_N)).status).toBe(200)
    expect((await factsheet('client@pension.example', GLOBAL_EQUITY_N)).status).toBe(403)
    expect((await factsheet('altis@wholesale.example', GLOBAL_EQUITY)).status).toBe(404)
  })
})
