import { beforeAll, expect, test } from 'vitest'
import { addMonths, lastDayOfMonth } from '~db/domain/dates'
import { useFake } from '~fake/testing/harness'
import { compound, monthsOf, reportsOf, sum } from './testing/reports'

const fake = useFake()
let get, history
beforeAll(async () => {
  get = await reportsOf(await fake.sharedSandbox())
  history = (await get('/asset-mix/ibor')).history
})

const valueOf = (mix, name) => mix.classes.find(({ assetClass }) => assetClass === name).value

test.each([1, 2, 14, 61, 119])('%i months back, every report ends there and they all agree', async (back) => {
  const month = addMonths(history.to, -back)
  const [mix, accounting, coverage, credit, impact, committee, transactions, positions] = await Promise.all(
    [
      '/asset-mix/ibor',
      '/asset-mix/accounting',
      '/coverage-ratio',
      '/alternative-credit',
      '/impact-bonds',
      '/investment-committee',
      '/transactions',
      '/transactions/positions',
    ].map((path) => get(path, { month })),
  )
  const statement = await get('/statement-of-changes', { to: month, period: '1M' })
  const performance = await get('/performance', { to: month })
  const reports = [
    mix,
    accounting,
    coverage,
    credit,
    impact,
    committee,
    transactions,
    positions,
    statement,
    performance,
  ]
  for (const report of reports.filter(Boolean)) expect(report).toMatchObject({ asOf: lastDayOfMonth(month), history })

  expect([statement.total.closing, coverage.latest.assets, sum(mix.holdings, 'value')]).toEqual(
    Array(3).fill(mix.total),
  )
  expect(mix.previousTotal).toBe(month === history.from ? null : statement.total.opening)
  expect(mix.total - accounting.total).toBe(sum(mix.unsettledTrades, 'value') + sum(mix.unsettledTrades, 'amount'))
  expect(coverage.months).toEqual((await get('/coverage-ratio')).months.slice(0, -back))
  expect([credit?.total.value ?? 0, impact?.value ?? 0]).toEqual([
    valueOf(mix, 'Alternative credit'),
    valueOf(mix, 'Impact bonds'),
  ])
  const creditFlows = await get('/transactions', { month, assetClass: 'Alternative credit' })
  expect(credit ? credit.total.distributions - credit.total.paidIn : 0).toBe(creditFlows.netAmount)
  expect(transactions.netAmount).toBe(valueOf(mix, 'Cash'))
  expect(sum(positions.positions, 'closing')).toBe(sum(mix.holdings, 'quantity'))
  expect(committee).toMatchObject({ total: mix.total, classes: mix.classes, periods: performance.periods, coverage })
})

test('every period and the last calendar year end at the month that was asked for, and name their months', async () => {
  const year = Number(history.to.slice(0, 4)) - 1
  const all = (await get('/performance', { period: 'ALL' })).selected.months
  const { periods, calendarYears } = await get('/performance', { from: `${year}-07`, to: `${year}-09` })
  expect(periods.map(({ period, from }) => [period, from])).toEqual([
    ['1M', `${year}-09`],
    ['3M', `${year}-07`],
    ['YTD', `${year}-01`],
    ['1Y', `${year - 1}-10`],
    ['3Y', `${year - 3}-10`],
    ['5Y', `${year - 5}-10`],
    ['ALL', history.from],
  ])
  for (const row of [...periods, calendarYears.at(-1)]) {
    const returns = all.filter(({ month }) => monthsOf(row).includes(month)).map(({ net }) => net)
    expect(row.to).toBe(`${year}-09`)
    expect(row.cumulative.net).toBeCloseTo(compound(returns), 12)
  }
})

test("what is kept only for the last month is missing from an earlier one, rather than today's", async () => {
  const month = addMonths(history.to, -1)
  expect(await get('/investment-committee', { month })).toMatchObject({ hedgeRatio: null, marginCalls: null })
  const { total, funds } = await get('/alternative-credit', { month })
  expect(new Set([total, ...funds].map((row) => row.yield))).toEqual(new Set([null]))
  expect(await get('/investment-committee', { month: history.to })).toEqual(await get('/investment-committee'))
})
