import { beforeAll, describe, expect, test } from 'vitest'
import { TRANSACTION_TYPES } from '~contract/portfolio/transactions'
import { addMonths, lastDayOfMonth } from '~db/domain/dates'
import { useFake } from '~fake/testing/harness'
import { compound, monthsOf, reportsOf, SEEDS, sum } from './testing/reports'

const KINDS = ['gross', 'net', 'benchmark']
const closingOf = (row) =>
  row.opening + row.inflows - row.outflows + row.income + row.realised + row.unrealised + row.currencyResult - row.fees

const MADE = [
  { create: 'account', values: { id: 'acc-made', historyMonths: 72 } },
  { create: 'transaction', count: 5000 },
  ...TRANSACTION_TYPES.map((type) => ({ create: 'transaction', count: 100, values: { type } })),
  { create: 'transaction', values: { type: 'CAPITAL_CALL', quantity: 30_000 } },
  { create: 'transaction', count: 200, values: { accountId: 'acc-made', tradeDate: '{today-1000}' } },
]
const WORLDS = [
  ...SEEDS.map((seed) => [`with seed ${seed}`, seed, [], ['acc-1001', 'acc-1005', 'acc-1007']]),
  ['after 6,000 made transactions', 1, MADE, ['acc-1001', 'acc-made']],
]

describe.each(WORLDS)('%s', (_name, seed, changes, accountIds) => {
  const fake = useFake({ seed })
  let sandbox
  beforeAll(async () => {
    sandbox = await fake.sharedSandbox()
    await sandbox.changeData(changes)
  })
  const open = (clientId) => reportsOf(sandbox, clientId)

  describe.each(accountIds)('the books of %s', (clientId) => {
    test.each(['ibor', 'accounting'])('the %s mix accounts for the whole value of the account', async (book) => {
      const { total, classes, holdings } = await (await open(clientId))(`/asset-mix/${book}`)
      expect([sum(classes, 'value'), sum(holdings, 'value')]).toEqual([total, total])
      for (const field of ['weight', 'target']) expect(sum(classes, field)).toBeCloseTo(1, 12)
      expect(sum(holdings, 'weight')).toBeCloseTo(1, 12)
      for (const { assetClass, value, weight, lower, upper, breach } of classes) {
        expect(
          sum(
            holdings.filter((row) => row.assetClass === assetClass),
            'value',
          ),
        ).toBe(value)
        expect(weight).toBe(value / total)
        expect([breach === 'below', breach === 'above']).toEqual([weight < lower, weight > upper])
      }
      for (const { quantity, price, fxRate, value } of holdings.filter(({ isin }) => isin)) {
        expect(quantity).toBeGreaterThan(0)
        expect(value).toBe(Math.round(quantity * price * fxRate))
      }
    })

    test('the two books differ by the unsettled trades, class by class', async () => {
      const get = await open(clientId)
      for (const month of monthsOf((await get('/asset-mix/ibor')).history).slice(-4)) {
        const [ibor, accounting] = [
          await get('/asset-mix/ibor', { month }),
          await get('/asset-mix/accounting', { month }),
        ]
        const trades = ibor.unsettledTrades
        expect(accounting.unsettledTrades).toEqual(trades)
        expect(ibor.total - accounting.total).toBe(sum(trades, 'value') + sum(trades, 'amount'))
        ibor.classes.forEach(({ assetClass, value }, index) => {
          const inClass = trades.filter((trade) => trade.assetClass === assetClass)
          const difference = assetClass === 'Cash' ? sum(trades, 'amount') : sum(inClass, 'value')
          expect(value - accounting.classes[index].value).toBe(difference)
        })
        const booked = await get.allTransactions({ dateFrom: `${month}-01`, dateTo: ibor.asOf, sortType: 'asc' })
        expect(
          booked.filter((row) => row.settlementDate > ibor.asOf).map((row) => [row.reference, row.amount]),
        ).toEqual(trades.map((row) => [row.reference, row.amount]))
      }
    })

    test('every statement adds up, closes at the asset mix total and opens the next', async () => {
      const get = await open(clientId)
      const { months, total } = await get('/statement-of-changes', { period: 'ALL' })
      expect(months.map(closingOf)).toEqual(months.map(({ closing }) => closing))
      expect(months.map(({ opening }) => opening)).toEqual([0, ...months.slice(0, -1).map(({ closing }) => closing)])
      expect(closingOf(total)).toBe(total.closing)
      for (const { month, closing } of [...months.filter((_row, index) => index % 12 === 0), months.at(-1)]) {
        expect((await get('/asset-mix/ibor', { month })).total).toBe(closing)
      }
      const first = await get('/statement-of-changes', { from: months[5].month, to: months[20].month })
      const next = await get('/statement-of-changes', { from: months[21].month })
      expect([closingOf(first.total), first.total.closing]).toEqual([next.total.opening, months[20].closing])
      expect([closingOf(next.total), next.total.closing]).toEqual([total.closing, total.closing])
    })

    test('amounts follow from quantity, price and costs, and add up to the cash and the statement', async () => {
      const get = await open(clientId)
      const rows = await get.allTransactions()
      const ofType = (...types) => rows.filter(({ type }) => types.includes(type))
      for (const { type, quantity, price, fxRate, costs, amount } of rows.filter(({ isin }) => isin)) {
        const sign = ['BUY', 'CAPITAL_CALL'].includes(type) ? -1 : 1
        expect(amount).toBe(sign * Math.round(quantity * price * fxRate) - costs)
      }
      expect(new Set(rows.map(({ reference }) => reference)).size).toBe(rows.length)
      expect(rows.filter((row) => row.settlementDate < row.tradeDate)).toEqual([])
      expect((await get('/asset-mix/ibor')).holdings.at(-1)).toMatchObject({
        assetClass: 'Cash',
        value: sum(rows, 'amount'),
      })
      const income = sum(ofType('DIVIDEND', 'INTEREST', 'DISTRIBUTION'), 'amount')
      expect((await get('/statement-of-changes', { period: 'ALL' })).total).toMatchObject({
        inflows: sum(ofType('CONTRIBUTION'), 'amount'),
        outflows: -sum(ofType('WITHDRAWAL'), 'amount'),
        income,
        fees: sum(rows, 'costs') - sum(ofType('FEE'), 'amount'),
      })
      expect((await get('/transactions')).turnover).toEqual({
        purchases: -sum(ofType('BUY', 'CAPITAL_CALL'), 'amount'),
        sales: sum(ofType('SELL', 'REPAYMENT'), 'amount'),
        income,
        costs: sum(rows, 'costs'),
      })
    })

    test('an opening position plus its movements is the closing one', async () => {
      const get = await open(clientId)
      const { to } = (await get('/asset-mix/ibor')).history
      const [before, after] = [addMonths(to, -26), addMonths(to, -2)]
      const dates = { dateFrom: `${addMonths(before, 1)}-01`, dateTo: lastDayOfMonth(after) }
      const [start, end] = [
        await get('/asset-mix/ibor', { month: before }),
        await get('/asset-mix/ibor', { month: after }),
      ]
      const rows = await get.allTransactions(dates)
      const { positions } = await get('/transactions/positions', dates)
      expect(positions).toHaveLength(end.holdings.length - 1)
      for (const { isin, opening, bought, sold, closing } of positions) {
        const held = ({ holdings }) => holdings.find((row) => row.isin === isin)?.quantity ?? 0
        const moved = (...types) =>
          sum(
            rows.filter((row) => row.isin === isin && types.includes(row.type)),
            'quantity',
          )
        expect([opening, bought, sold, closing]).toEqual([
          held(start),
          moved('BUY', 'CAPITAL_CALL'),
          moved('SELL', 'REPAYMENT'),
          held(end),
        ])
        expect(opening + bought - sold).toBe(closing)
      }
    })

    test('months follow from the statement and compound to every period, and net is at most gross', async () => {
      const get = await open(clientId)
      const { selected, periods, calendarYears, history } = await get('/performance', { period: 'ALL' })
      const statement = await get('/statement-of-changes', { period: 'ALL' })
      selected.months.forEach(({ gross, net }, index) => {
        const { opening, inflows, outflows, closing } = statement.months[index]
        const capital = (closing - opening - inflows + outflows) / net
        // Seeded flows fall on the first business day and count in full. A made one counts for part of its month.
        const [least, most] = changes.length === 0 ? [inflows - outflows, inflows - outflows] : [-outflows, inflows]
        expect(capital).toBeGreaterThan((opening + least) * (1 - 1e-9))
        expect(capital).toBeLessThan((opening + most) * (1 + 1e-9))
        expect(net).toBeLessThanOrEqual(gross)
      })
      const expectCompounded = ({ cumulative, annualised }, months) => {
        for (const kind of KINDS) {
          expect(cumulative[kind]).toBeCloseTo(compound(months.map((row) => row[kind])), 12)
          if (annualised) expect((1 + annualised[kind]) ** (months.length / 12)).toBeCloseTo(1 + cumulative[kind], 10)
        }
        expect(cumulative.net).toBeLessThanOrEqual(cumulative.gross)
      }
      const lengths = {
        '1M': 1,
        '3M': 3,
        YTD: Number(history.to.slice(5)),
        '1Y': 12,
        '3Y': 36,
        '5Y': 60,
        ALL: selected.months.length,
      }
      expect(periods.map(({ period }) => period)).toEqual(Object.keys(lengths))
      for (const row of periods) {
        expectCompounded(row, selected.months.slice(-lengths[row.period]))
        expect(row.annualised === null).toBe(lengths[row.period] < 12)
      }
      for (const row of calendarYears)
        expectCompounded(
          row,
          selected.months.filter(({ month }) => month.startsWith(row.year)),
        )
      const custom = await get('/performance', { from: selected.months[7].month, to: selected.months[30].month })
      expectCompounded(custom.selected, selected.months.slice(7, 31))
      expect(custom.selected.months.at(-1).cumulative).toEqual(custom.selected.cumulative)
    })
  })

  describe.each(['acc-1001', 'acc-1003'])('the funding of %s', (clientId) => {
    test('the current ratio is assets over liabilities, and the policy ratio the mean of twelve', async () => {
      const get = await open(clientId)
      const { months, latest, minimumRatio, requiredRatio } = await get('/coverage-ratio')
      const statement = await get('/statement-of-changes', { period: 'ALL' })
      expect(months.map(({ assets }) => assets)).toEqual(statement.months.map(({ closing }) => closing))
      months.forEach(({ assets, liabilities, currentRatio, policyRatio }, index) => {
        expect(currentRatio).toBe(assets / liabilities)
        if (index < 11) expect(policyRatio).toBeNull()
        else expect(policyRatio).toBeCloseTo(sum(months.slice(index - 11, index + 1), 'currentRatio') / 12, 12)
      })
      expect(latest).toEqual(months.at(-1))
      expect(minimumRatio).toBeCloseTo(1.042, 2)
      expect(requiredRatio).toBeGreaterThan(minimumRatio)
    })

    test('buckets total the whole, the hedge ratio is their quotient, and no shock gives the current ratio', async () => {
      const get = await open(clientId)
      const { buckets, assetDv01, liabilityDv01, hedgeRatio, shocks } = await get('/ldi')
      expect([sum(buckets, 'assetDv01'), sum(buckets, 'liabilityDv01')]).toEqual([assetDv01, liabilityDv01])
      expect(hedgeRatio).toBe(assetDv01 / liabilityDv01)
      for (const bucket of buckets) expect(bucket.hedgeRatio).toBe(bucket.assetDv01 / bucket.liabilityDv01)
      const { assets, liabilities, currentRatio } = (await get('/coverage-ratio')).latest
      const after = (shockBp) => shocks.find((row) => row.shockBp === shockBp)
      expect(after(0)).toEqual({ shockBp: 0, assets, liabilities, coverageRatio: currentRatio })
      // The buckets leave nothing out: their total is the slope of the full revaluation.
      expect((after(-25).assets - after(25).assets) / 50 / assetDv01).toBeCloseTo(1, 2)
      expect((after(-25).liabilities - after(25).liabilities) / 50 / liabilityDv01).toBeCloseTo(1, 2)
      expect(after(-100).coverageRatio).toBeLessThan(currentRatio)
    })

    test('collateral is required above the threshold, and called from the minimum transfer', async () => {
      const get = await open(clientId)
      const { counterparties, total } = await get('/collateral')
      const { holdings } = await get('/asset-mix/ibor')
      for (const {
        name,
        exposure,
        threshold,
        required,
        collateral,
        shortfall,
        minimumTransfer,
        call,
        pledges,
      } of counterparties) {
        expect(exposure).toBe(
          -sum(
            holdings.filter((row) => row.name.endsWith(name)),
            'value',
          ),
        )
        expect(required).toBe(Math.max(0, exposure - threshold))
        expect(collateral).toBe(sum(pledges.map(({ value, haircut }) => Math.round(value * (1 - haircut)))))
        expect(shortfall).toBe(Math.max(0, required - collateral))
        expect(call).toBe(shortfall >= minimumTransfer ? shortfall : 0)
      }
      const pledges = counterparties.flatMap((row) => row.pledges)
      for (const { isin, value } of holdings) {
        expect(
          sum(
            pledges.filter((row) => row.isin === isin),
            'value',
          ),
        ).toBeLessThanOrEqual(Math.max(0, value))
      }
      for (const field of Object.keys(total)) expect(total[field]).toBe(sum(counterparties, field))
    })
  })

  test.each(['acc-1001', 'acc-1007'])(
    'alternative credit of %s: TVPI is DPI plus RVPI, and the value is its class',
    async (clientId) => {
      const get = await open(clientId)
      const { funds, total, ratings } = await get('/alternative-credit')
      for (const { paidIn, distributions, value, commitment, undrawn, dpi, rvpi, tvpi } of [...funds, total]) {
        expect([dpi, rvpi, undrawn]).toEqual([distributions / paidIn, value / paidIn, commitment - paidIn])
        expect(tvpi).toBeCloseTo(dpi + rvpi, 12)
        expect(undrawn).toBeGreaterThanOrEqual(0)
      }
      const { value } = (await get('/asset-mix/ibor')).classes.find((row) => row.assetClass === 'Alternative credit')
      expect([total.value, sum(funds, 'value'), sum(ratings, 'value')]).toEqual([value, value, value])
      const rows = await get.allTransactions({ assetClass: 'Alternative credit' })
      expect(total.distributions - total.paidIn).toBe(sum(rows, 'amount'))
    },
  )

  test.each(['acc-1001', 'acc-1005'])(
    'impact of %s is attributed by share of the issue, and missing data is not zero',
    async (clientId) => {
      const get = await open(clientId)
      const { bonds, value, labels, useOfProceeds, attributedCo2, dataCoverage } = await get('/impact-bonds')
      const { classes, holdings } = await get('/asset-mix/ibor')
      const reporting = bonds.filter(({ reportedCo2 }) => reportedCo2 !== null)
      for (const bond of reporting) {
        expect(bond.faceValue).toBe(holdings.find(({ isin }) => isin === bond.isin).quantity * 10_000)
        expect(bond.faceValue).toBeLessThan(bond.issueSize / 10)
        expect(bond.attributedCo2).toBe((bond.faceValue / bond.issueSize) * bond.reportedCo2)
      }
      expect(bonds.filter(({ reportedCo2 }) => reportedCo2 === null)).toMatchObject([{ attributedCo2: null }])
      expect([attributedCo2, dataCoverage]).toEqual([sum(reporting, 'attributedCo2'), sum(reporting, 'value') / value])
      expect(classes.find((row) => row.assetClass === 'Impact bonds').value).toBe(value)
      expect([sum(labels, 'value'), sum(useOfProceeds, 'value')]).toEqual([value, value])
    },
  )

  test('the committee summary has no figures of its own', async () => {
    const get = await open()
    const { asOf, currency, history, total, previousTotal, classes } = await get('/asset-mix/ibor')
    const { counterparties } = await get('/collateral')
    expect(await get('/investment-committee')).toEqual({
      asOf,
      currency,
      history,
      total,
      previousTotal,
      classes,
      periods: (await get('/performance')).periods,
      coverage: await get('/coverage-ratio'),
      hedgeRatio: (await get('/ldi')).hedgeRatio,
      marginCalls: counterparties.filter(({ call }) => call > 0).map(({ name, call }) => ({ name, call })),
    })
  })
})
