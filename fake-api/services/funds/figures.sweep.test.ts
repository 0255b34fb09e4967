import { describe, expect, test } from 'vitest'
import { withCheckDigit } from '~seeds/isin'
import { useFake } from '~fake/testing/harness'

const V1 = '/csp-funds-api/v1'
const ACCOUNT = { clientId: 'acc-1004' }

// Written apart from the fake's own statistics, so that the two can disagree.
const sum = (values) => values.reduce((total, value) => total + value, 0)
const compound = (returns) => Math.exp(sum(returns.map(Math.log1p))) - 1
const yearly = (returns) => (1 + compound(returns)) ** (12 / returns.length) - 1
const s = (values) =>
  Math.sqrt((sum(values.map((value) => value ** 2)) - sum(values) ** 2 / values.length) / (values.length - 1))
const worst = (returns, length) =>
  Math.min(
    ...Array.from({ length: returns.length - length + 1 }, (_, start) =>
      compound(returns.slice(start, start + length)),
    ),
  )
const near = (value) => expect.closeTo(value, 8)
const own = (series) => series.map(({ fund }) => fund)

function expectedPeriod(series, months) {
  if (series.length < months) return null
  const period = series.slice(-months)
  const [r, b] = [own(period), period.map(({ benchmark }) => benchmark)]
  const excess = period.map(({ fund, riskFree }) => fund - riskFree)
  const trackingError = s(period.map(({ fund, benchmark }) => fund - benchmark)) * Math.sqrt(12)
  const beyondQuarter = (value) => (months === 3 ? null : near(value))
  return {
    cumulative: near(compound(r)),
    annualised: beyondQuarter(yearly(r)),
    volatility: beyondQuarter(s(r) * Math.sqrt(12)),
    trackingError: beyondQuarter(trackingError),
    sharpeRatio: beyondQuarter((Math.sqrt(12) * sum(excess)) / months / s(excess)),
    informationRatio: beyondQuarter((yearly(r) - yearly(b)) / trackingError),
    worst3M: beyondQuarter(worst(r, 3)),
    worst12M: beyondQuarter(worst(r, 12)),
  }
}

describe.each([1, 2, 3])('seed %i', (seed) => {
  const fake = useFake({ seed })
  let loaded

  async function load() {
    const sandbox = await fake.sandbox()
    const user = await sandbox.as('altis@wholesale.example')
    const post = async (path) => (await user.post(path).send(ACCOUNT).expect(200)).body
    const rows = (await post('/csp-funds-api/v2/funds/client/all?maxItems=200')).funds
    const funds = []
    for (const { isin } of rows) funds.push(await post(`${V1}/funds/${isin}/getFundDetails`))
    expect(funds).toHaveLength(150)
    const { now } = await sandbox.advanceClock(1)
    return {
      rows,
      funds,
      today: new Date(now),
      masterlist: (await post(`${V1}/funds/client/altis-wholesale-masterlist`)).funds,
    }
  }
  const range = () => (loaded ??= load())

  test('every period follows from the series', async () => {
    for (const { performance } of (await range()).funds) {
      const { series, periods, benchmarkPeriods } = performance
      const asBenchmark = series.map((month) => ({ ...month, fund: month.benchmark }))
      for (const [name, months] of Object.entries({ '3M': 3, '1Y': 12, '3Y': 36, '5Y': 60 })) {
        expect(periods[name]).toEqual(expectedPeriod(series, months))
        const benchmark = expectedPeriod(asBenchmark, months)
        expect(benchmarkPeriods[name]).toEqual(
          benchmark && { cumulative: benchmark.cumulative, annualised: benchmark.annualised },
        )
      }
    }
  })

  test('months run without a gap to the last complete one, and compound to calendar years and YTD', async () => {
    const { funds, today } = await range()
    const monthsAgo = (count) =>
      new Date(Date.UTC(today.getUTCFullYear(), today.getUTCMonth() - count)).toISOString().slice(0, 7)
    for (const { performance, ytd, launchDate, navDate } of funds) {
      const { series, calendarYears } = performance
      expect(series.map(({ month }) => month)).toEqual(series.map((_, index) => monthsAgo(series.length - index)))
      expect(launchDate <= `${series[0].month}-01`).toBe(true)
      const inYear = (year) => series.filter(({ month }) => month.startsWith(String(year)))
      for (const { year, fund } of calendarYears) expect(fund).toEqual(near(compound(own(inYear(year)))))
      const thisYear = inYear(navDate.slice(0, 4))
      expect(ytd).toEqual(thisYear[0].month.endsWith('-01') ? near(compound(own(thisYear))) : null)
    }
  })

  test('lookthroughs total 100%, the NAV lies in its range, and a share class fits in its fund', async () => {
    for (const fund of (await range()).funds) {
      expect(fund.lookthroughTypes.length).toBeGreaterThan(1)
      for (const { items } of fund.lookthroughTypes) {
        expect(sum(items.map(({ weight }) => weight))).toEqual(near(1))
        expect(Math.min(...items.map(({ weight }) => weight))).toBeGreaterThan(0)
        expect(items.slice(-2).map(({ name }) => name)).toEqual(['Cash', 'Unknown'])
      }
      expect(fund.nav).toBeGreaterThanOrEqual(fund.oneYearLowNav)
      expect(fund.nav).toBeLessThanOrEqual(fund.oneYearHighNav)
      expect(fund.shareClassTotalNetAssets).toBeLessThanOrEqual(fund.aum)
      expect(fund.score).toEqual(near(sum(fund.subscores.map(({ score }) => score)) / fund.subscores.length))
      expect(withCheckDigit(fund.isin.slice(0, 11))).toBe(fund.isin)
    }
  })

  test('list rows and the masterlist equal the fund details', async () => {
    const { rows, funds, masterlist } = await range()
    expect(funds).toMatchObject(rows)
    expect(masterlist.length).toBeGreaterThan(20)
    for (const { status, ...row } of masterlist) {
      expect(['Approved', 'Under review', 'Soft closed']).toContain(status)
      expect(funds.find(({ isin }) => isin === row.isin)).toMatchObject(row)
    }
  })

  test('equities move more than bonds, funds follow their benchmarks, and there is a bad year', async () => {
    const { funds, today } = await range()
    const seasoned = funds.filter(({ performance }) => performance.periods['5Y'])
    const volatilities = (wanted) =>
      seasoned
        .filter(({ assetClass }) => assetClass === wanted)
        .map(({ performance }) => performance.periods['5Y'].volatility)
    expect(Math.min(...volatilities('Equity'))).toBeGreaterThan(Math.max(...volatilities('Fixed income')))
    for (const { performance } of seasoned) {
      const { trackingError, volatility } = performance.periods['5Y']
      expect(trackingError).toBeLessThan(0.75 * volatility)
      expect(performance.calendarYears.find(({ year }) => year === today.getUTCFullYear() - 4).fund).toBeLessThan(0)
    }
  })

  test('the share classes of a fund differ by their fees', async () => {
    const [first, ...others] = (await range()).funds.filter(({ fundName }) => fundName === 'Global Equity Fund')
    expect(others).toHaveLength(3)
    for (const { performance, ongoingCharges } of others) {
      const monthlyGap = (first.ongoingCharges - ongoingCharges) / 12
      expect(own(performance.series)).toEqual(
        own(first.performance.series).map((value) => expect.closeTo(value + monthlyGap, 5)),
      )
    }
  })

  test('the young fund has a quarter, and no longer period', async () => {
    const { performance } = (await range()).funds.find(({ isin }) => isin === 'LU9133513283')
    expect(performance.series).toHaveLength(7)
    expect(performance.periods).toEqual({ '3M': expect.any(Object), '1Y': null, '3Y': null, '5Y': null })
  })
})
