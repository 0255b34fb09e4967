import type { Faker } from '@faker-js/faker'
import { cumulative, MONTHS_PER_YEAR } from '~shared/statistics'
import { foldText } from '~shared/text'
import { addMonths, lastDayOfMonth } from '~db/domain/dates'
import type { Benchmark, FundRecord, ShareClassRecord } from '~db/schema/funds'
import { type Calendar, randomPath, rounded } from './markets'
import type { FundPlan, ShareClassTerms } from './range'

export type SeededClass = ShareClassRecord & { returns: number[] }

const CENTS = 100
const DIVIDEND_YIELD = 0.025
const DIVIDEND_MONTH = '-06'
const ACTIVE_RISK = { Equity: 0.032, 'Fixed income': 0.009, 'Multi-asset': 0.016, Alternatives: 0.022 }

/** Before fees: the benchmark, and what the manager adds to it or loses. */
function grossReturns(faker: Faker, calendar: Calendar, plan: FundPlan, benchmark: Benchmark): number[] {
  const risk = ACTIVE_RISK[plan.strategy.assetClass]
  const active = randomPath(
    faker,
    calendar,
    risk,
    () => plan.strategy.fee + risk * faker.number.float({ min: -0.9, max: 1.2 }),
  )
  return benchmark.returns.map((value, index) => value + (active[index] ?? 0)).slice(-plan.ageInMonths)
}

type Prices = Pick<ShareClassRecord, 'nav' | 'oneYearHighNav' | 'oneYearLowNav' | 'lastDividend'>

/** Returns assume that dividends are reinvested, so a distributing class's NAV falls behind them by what it pays. */
function pricesOf(terms: ShareClassTerms, months: string[], returns: number[]): Prices {
  let price = terms.issuePrice * CENTS
  let lastDividend: Prices['lastDividend'] = null
  const navs = months.map((month, index) => {
    price *= 1 + (returns[index] ?? 0)
    if (terms.distributesIncome && month.endsWith(DIVIDEND_MONTH)) {
      lastDividend = { amount: Math.round(price * DIVIDEND_YIELD), date: `${month}-30` }
      price -= lastDividend.amount
    }
    return Math.round(price)
  })
  const lastYear = navs.slice(-MONTHS_PER_YEAR)
  return {
    nav: Math.round(price),
    oneYearHighNav: Math.max(...lastYear),
    oneYearLowNav: Math.min(...lastYear),
    lastDividend,
  }
}

/** The masterlist holds the class without distribution fees, of most funds that have a year's record. */
function masterlistStatus(
  { index, ageInMonths }: FundPlan,
  shareClass: string,
  score: number,
): ShareClassRecord['masterlistStatus'] {
  if (shareClass !== 'N' || ageInMonths < MONTHS_PER_YEAR || index % 5 === 4) return null
  if (score < 3.3) return 'Under review'
  return index % 9 === 8 ? 'Soft closed' : 'Approved'
}

export function inventShareClasses(
  faker: Faker,
  calendar: Calendar,
  plan: FundPlan,
  fund: FundRecord,
  benchmark: Benchmark,
): SeededClass[] {
  const gross = grossReturns(faker, calendar, plan, benchmark)
  const months = calendar.months.slice(-gross.length)
  const monthsThisYear = Number(benchmark.lastMonth.slice(5))
  const launchDate = `${addMonths(benchmark.lastMonth, 1 - plan.ageInMonths)}-01`
  const navDate = lastDayOfMonth(benchmark.lastMonth)
  const largestClass = 4_000_000 * CENTS * plan.ageInMonths
  const euroAssets = plan.classes.map(() => faker.number.int({ min: largestClass / 20, max: largestClass }))
  const euroAum = euroAssets.reduce((sum, assets) => sum + assets, 0)

  return plan.classes.map(({ isin, ...terms }, index) => {
    const { shareClass, currency, exchangeRate, distributesIncome } = terms
    const ongoingCharges = Math.round(plan.strategy.fee * terms.feeMultiple * 1e4) / 1e4
    const returns = gross.map((value) => rounded(value - ongoingCharges / MONTHS_PER_YEAR))
    return {
      isin,
      subFundUPI: fund.subFundUPI,
      shareClass,
      searchText: foldText(`${fund.fundName} ${shareClass} ${isin}`),
      currency,
      isHedged: currency !== 'EUR',
      distributesIncome,
      launchDate,
      ongoingCharges,
      navDate,
      ...pricesOf(terms, months, returns),
      ytd: returns.length < monthsThisYear ? null : cumulative(returns.slice(-monthsThisYear)),
      shareClassTotalNetAssets: Math.round((euroAssets[index] ?? 0) * exchangeRate),
      aum: Math.round(euroAum * exchangeRate),
      masterlistStatus: masterlistStatus(plan, shareClass, fund.score),
      returns,
    }
  })
}
