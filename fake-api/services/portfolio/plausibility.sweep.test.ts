import { faker } from '@faker-js/faker/locale/en'
import { expect, test } from 'vitest'
import { migrateDatabase, openDatabase } from '~db/database'
import { instruments } from '~db/schema/portfolio'
import { seedAccounts } from '~seeds/accounts'
import { seedPortfolios } from '~seeds/portfolio'
import { PROFILES } from '~seeds/profiles'
import { assetMixOf } from './asset-mix'
import { collateralOf } from './collateral'
import { coverageOf } from './coverage'
import { hedgeOf } from './hedge'
import { impactOf } from './impact'
import { openLedger } from './ledger'
import { performanceOf } from './performance'
import { sum } from './testing/reports'

// A running fake is always seeded for today, so these call the reports directly, to try other days too.
const DAYS = [
  '2026-01-01',
  '2026-03-31',
  '2027-02-01',
  '2027-06-15',
  '2028-02-29',
  '2028-03-01',
  '2029-05-02',
  '2029-12-31',
  '2030-09-09',
  '2031-01-31',
]

function meanMove(db, assetClass) {
  const moves = db
    .select()
    .from(instruments)
    .all()
    .filter((row) => row.assetClass === assetClass && !row.counterparty)
    .flatMap(({ prices }) => prices.slice(1).map((price, index) => Math.abs(prices[index] / price - 1)))
  return sum(moves) / moves.length
}

test.each(DAYS.map((today, index) => [today, 11 + index]))(
  'on %s with seed %i the pension account tells its story',
  (today, seed) => {
    const db = openDatabase(':memory:')
    migrateDatabase(db)
    faker.seed(seed)
    const context = { db, faker, today, sizes: { ...PROFILES.demo, accounts: 7 } }
    seedAccounts(context)
    seedPortfolios(context)
    const ledger = openLedger(db, 'acc-1001')

    const mix = assetMixOf(ledger, 'investment', ledger.lastMonth)
    expect(mix.asOf < today).toBe(true)
    expect(mix.classes.filter(({ breach }) => breach)).toMatchObject([{ assetClass: 'Equities', breach: 'above' }])
    expect(mix.unsettledTrades.length).toBeGreaterThan(1)
    expect(mix.holdings.map(({ priceCurrency }) => priceCurrency)).toContain('USD')
    expect(assetMixOf(ledger, 'accounting', ledger.lastMonth).classes.filter(({ value }) => value <= 0)).toEqual([])

    const { counterparties } = collateralOf(ledger)
    expect(counterparties.filter(({ call }) => call > 0)).toMatchObject([{ name: 'Aldermoor Bank' }])
    expect(counterparties.filter(({ call, shortfall }) => shortfall > 0 && call === 0)).toHaveLength(1)
    expect(impactOf(ledger, ledger.lastMonth).dataCoverage).toBeLessThan(1)

    const { calendarYears, selected } = performanceOf(ledger, { period: 'ALL' })
    const [worst] = calendarYears.toSorted((a, b) => a.cumulative.net - b.cumulative.net)
    expect(worst.year).toBe(Number(today.slice(0, 4)) - 4)
    expect(worst.cumulative.net).toBeLessThan(-0.08)
    expect(selected.annualised.net).toBeGreaterThan(0.005)
    expect(Math.abs(selected.annualised.net - selected.annualised.benchmark)).toBeLessThan(0.012)
    expect(meanMove(db, 'Equities')).toBeGreaterThan(1.5 * meanMove(db, 'Liability matching'))

    const ratios = coverageOf(ledger, ledger.lastMonth).months.map(({ currentRatio }) => currentRatio)
    expect(Math.min(...ratios)).toBeGreaterThan(0.75)
    expect(Math.max(...ratios)).toBeLessThan(1.5)
    expect(hedgeOf(ledger).hedgeRatio).toBeGreaterThan(0.45)
    expect(hedgeOf(ledger).hedgeRatio).toBeLessThan(0.9)
    db.$client.close()
  },
)
