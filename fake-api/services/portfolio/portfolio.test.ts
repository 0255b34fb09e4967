import { expect, test } from 'vitest'
import { addMonths } from '~db/domain/dates'
import { useFake } from '~fake/testing/harness'
import { reportsOf } from './testing/reports'

const fake = useFake()

const WIDGET_OF = {
  '/asset-mix/ibor': 'ASSET_MIX_IBOR',
  '/asset-mix/accounting': 'ASSET_MIX',
  '/performance': 'PERFORMANCE',
  '/transactions': 'TRANSACTIONS',
  '/transactions/positions': 'TRANSACTIONS',
  '/statement-of-changes': 'SOC_IBOR',
  '/coverage-ratio': 'COVERAGE_RATIO',
  '/collateral': 'COLLATERAL_DATA',
  '/ldi': 'LDI_TOOL',
  '/alternative-credit': 'ALT_CREDIT',
  '/impact-bonds': 'IMPACT_BONDS',
  '/investment-committee': 'IC_DEMO_DASHBOARD',
}
const PATHS = Object.keys(WIDGET_OF)
const ask = (user, path, query = {}) =>
  user.get(`/csp-portfolio-api/v1${path}`).query({ clientId: 'acc-1001', ...query })

test.each(Object.entries(WIDGET_OF))(
  '%s needs %s and no other widget, and is closed to an outsider',
  async (path, widget) => {
    const sandbox = await fake.sandbox()
    const client = await sandbox.as('client@pension.example')
    const enable = (operator) =>
      sandbox.db().$client.prepare(`update account_widgets set enabled = widgetCode ${operator} ?`).run(widget)
    enable('=')
    expect((await ask(client, path).expect(200)).body.report.currency).toBe('EUR')
    await ask(await sandbox.as('outsider@fondo.example'), path).expect(403)
    enable('<>')
    await ask(client, path).expect(403)
  },
)

test.each([
  ['acc-1002', 'is being onboarded', PATHS],
  ['acc-1004', 'only selects funds', PATHS],
  ['acc-1003', 'holds no credit funds or impact bonds', ['/alternative-credit', '/impact-bonds']],
  ['acc-1005', 'has no liabilities or swaps', ['/coverage-ratio', '/collateral', '/ldi', '/alternative-credit']],
])('%s %s, and gets no report where it has nothing', async (clientId, _reason, expected) => {
  const get = await reportsOf(await fake.sandbox(), clientId)
  const reports = await Promise.all(PATHS.map((path) => get(path)))
  expect(PATHS.filter((_path, index) => reports[index] === null)).toEqual(expected)
})

test('the committee summary of an account without liabilities leaves funding out', async () => {
  const get = await reportsOf(await fake.sandbox(), 'acc-1005')
  expect(await get('/investment-committee')).toMatchObject({ coverage: null, hedgeRatio: null, marginCalls: [] })
})

test('a short history has no five-year figure, and a longer preset starts where it does', async () => {
  const sandbox = await fake.sandbox()
  const clientId = sandbox.db().$client.prepare('select max(accountId) from ledgers').pluck().get()
  const { periods, selected, history } = await (await reportsOf(sandbox, clientId))('/performance', { period: '5Y' })
  expect(periods.find(({ period }) => period === '5Y')).toMatchObject({ cumulative: null, annualised: null })
  expect(selected).toMatchObject(history)
})

test('a call arises at exactly the minimum transfer', async () => {
  const sandbox = await fake.sandbox()
  const get = await reportsOf(sandbox)
  const { shortfall } = (await get('/collateral')).counterparties[0]
  const callWith = async (minimum) => {
    sandbox
      .db()
      .$client.prepare(`update ledgers set agreements = json_set(agreements, '$[0].minimumTransfer', ?)`)
      .run(minimum)
    return (await get('/collateral')).counterparties[0].call
  }
  expect([await callWith(shortfall), await callWith(shortfall + 1)]).toEqual([shortfall, 0])
})

test('when no issuer reports, the avoided emissions are missing and not zero', async () => {
  const sandbox = await fake.sandbox()
  sandbox.db().$client.exec(`update instruments set impact = json_set(impact, '$.reportedCo2', null)`)
  expect(await (await reportsOf(sandbox))('/impact-bonds')).toMatchObject({ attributedCo2: null, dataCoverage: 0 })
})

test('transactions are found by name, ISIN or reference, however they are typed', async () => {
  const get = await reportsOf(await fake.sandbox())
  const found = await get('/transactions', { search: 'Müller-Hanstedt' })
  const [first] = found.transactions
  expect(new Set(found.transactions.map(({ name }) => name))).toEqual(new Set([first.name]))
  for (const search of ['  MULLER  chemie ', first.isin.toLowerCase()])
    expect(await get('/transactions', { search })).toEqual(found)
  for (const search of [` ${first.reference.toLowerCase()}`, first.reference.slice(1)])
    expect((await get('/transactions', { search })).transactions).toEqual([first])
  expect((await get('/transactions', { search: first.reference.slice(0, -1) })).total).toBe(0)
  expect((await get('/transactions', { search: 'management fee' })).total).toBe(120)
  expect(await get('/transactions', { search: "%_%'" })).toMatchObject({ total: 0, transactions: [], months: [] })
})

test('transactions filter, sort and page', async () => {
  const get = await reportsOf(await fake.sandbox())
  const all = await get.allTransactions()
  const [dateTo, dateFrom] = [all[40].tradeDate, all[900].tradeDate]
  const expected = all
    .filter(
      (row) =>
        row.type === 'BUY' && row.name.includes('Equity') && row.tradeDate >= dateFrom && row.tradeDate <= dateTo,
    )
    .sort((a, b) => a.amount - b.amount)
  const query = {
    type: 'BUY',
    assetClass: 'Equities',
    dateFrom,
    dateTo,
    sortBy: 'amount',
    sortType: 'asc',
    startFrom: 3,
    maxItems: 5,
  }
  expect(expected.length).toBeGreaterThan(8)
  expect(await get('/transactions', query)).toMatchObject({
    total: expected.length,
    transactions: expected.slice(3, 8),
  })
})

test('a period that is misspelt, reversed or outside the history is refused with the reason', async () => {
  const client = await (await fake.sandbox()).as('client@pension.example')
  const { from, to } = (await ask(client, '/performance')).body.report.history
  const refusal = async (path, query) => (await ask(client, path, query).expect(400)).body.message
  expect(await refusal('/performance', { from: '2024-13' })).toContain('YYYY-MM')
  expect(await refusal('/performance', { from: to, to: from })).toBe('The first month lies after the last month')
  expect(await refusal('/statement-of-changes', { from: addMonths(from, -1) })).toContain(`runs from ${from} to ${to}`)
  expect(await refusal('/asset-mix/ibor', { month: addMonths(to, 1) })).toContain(`runs from ${from} to ${to}`)
  expect(await refusal('/transactions', { dateFrom: `${to}-02`, dateTo: `${to}-01` })).toBe(
    'The start date lies after the end date',
  )
})

test("deleting an account takes its ledger with it, and leaves the others'", async () => {
  const sandbox = await fake.sandbox()
  const sqlite = sandbox.db().$client
  const owners = (table) => sqlite.prepare(`select distinct accountId from ${table}`).pluck().all()
  sqlite.exec(`delete from accounts where id = 'acc-1003'`)
  for (const table of ['ledgers', 'ledger_entries', 'ledger_months']) {
    expect(owners(table)).not.toContain('acc-1003')
    expect(owners(table)).toContain('acc-1001')
  }
})
