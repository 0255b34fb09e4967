import type { Faker } from '@faker-js/faker'
import { mean, MONTHS_PER_YEAR } from '~shared/statistics'
import { addMonths } from '~db/domain/dates'
import type { Benchmark } from '~db/schema/funds'
import { benchmarkName, type Strategy } from './strategies'

const HISTORY_MONTHS = 120
const BAD_YEAR_AGE = 4

/** Returns above cash, by year. */
interface Market {
  volatility: number
  usualYear: { min: number; max: number }
  badYear: number
}

const EQUITY: Market = { volatility: 0.14, usualYear: { min: -0.02, max: 0.21 }, badYear: -0.19 }
const RATES: Market = { volatility: 0.048, usualYear: { min: -0.015, max: 0.055 }, badYear: -0.14 }
const CREDIT: Market = { volatility: 0.042, usualYear: { min: -0.005, max: 0.055 }, badYear: -0.065 }

export interface Calendar {
  /** Oldest first, ending at the last complete month. */
  months: string[]
  badYear: number
}

export function calendarOf(today: string): Calendar {
  return {
    months: Array.from({ length: HISTORY_MONTHS }, (_, index) => addMonths(today, index - HISTORY_MONTHS)),
    badYear: Number(today.slice(0, 4)) - BAD_YEAR_AGE,
  }
}

/** Six decimals keep the stored series short. Adding zero turns -0, which JSON cannot hold, into 0. */
export const rounded = (fraction: number): number => Math.round(fraction * 1e6) / 1e6 + 0

/** A standard normal draw, by the Box-Muller transform. */
function normal(faker: Faker): number {
  return Math.sqrt(-2 * Math.log(1 - faker.number.float())) * Math.cos(2 * Math.PI * faker.number.float())
}

/** Random months that add up to each calendar year's given return, so that no seed loses the bad year. */
export function randomPath(
  faker: Faker,
  { months }: Calendar,
  volatility: number,
  returnOf: (year: number) => number,
): number[] {
  const years = [...new Set(months.map((month) => Number(month.slice(0, 4))))]
  const wholeYears = years.flatMap((year) => {
    const shocks = Array.from(
      { length: MONTHS_PER_YEAR },
      () => (normal(faker) * volatility) / Math.sqrt(MONTHS_PER_YEAR),
    )
    const drift = returnOf(year) / MONTHS_PER_YEAR - mean(shocks)
    return shocks.map((shock) => shock + drift)
  })
  const start = Number(months[0]?.slice(5)) - 1
  return wholeYears.slice(start, start + months.length)
}

/** Near zero until the bad year, climbing through it and the next, then easing. */
function riskFreeRate(month: string, badYear: number): number {
  const elapsed = Number(month.slice(0, 4)) - badYear + Number(month.slice(5)) / MONTHS_PER_YEAR
  const yearly = elapsed < 2 ? Math.max(0.002, 0.017 * elapsed) : Math.max(0.02, 0.034 - 0.008 * (elapsed - 2))
  return rounded(yearly / MONTHS_PER_YEAR)
}

/** Draws the markets once. The result gives a strategy's benchmark from them. */
export function simulateMarkets(faker: Faker, calendar: Calendar): (strategy: Strategy) => Benchmark {
  const { months, badYear } = calendar
  const [equity = [], rates = [], credit = []] = [EQUITY, RATES, CREDIT].map((market) =>
    randomPath(faker, calendar, market.volatility, (year) =>
      year === badYear ? market.badYear : faker.number.float(market.usualYear),
    ),
  )
  const riskFree = months.map((month) => riskFreeRate(month, badYear))
  return (strategy) => {
    const { loadings, ownRisk } = strategy
    const own = randomPath(faker, calendar, ownRisk, () => ownRisk * faker.number.float({ min: -1, max: 1 }))
    const returns = own.map((value, index) =>
      rounded(
        value +
          (riskFree[index] ?? 0) +
          loadings[0] * (equity[index] ?? 0) +
          loadings[1] * (rates[index] ?? 0) +
          loadings[2] * (credit[index] ?? 0),
      ),
    )
    return { name: benchmarkName(strategy), lastMonth: months.at(-1) as string, returns, riskFree }
  }
}
