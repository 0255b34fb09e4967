import type { Faker } from '@faker-js/faker'
import { isBusinessDay } from '~db/domain/business-days'
import { addMonths } from '~db/domain/dates'
import { sumOf } from '~db/domain/valuation'

export const HISTORY_MONTHS = 120

/** One month of the world that all accounts share. Levels are those at its end. */
export interface MarketMonth {
  month: string
  /** Counts up from the month before the history starts. */
  index: number
  businessDays: string[]
  discountRate: number
  /** Multiplies each bond's spread. */
  creditStress: number
  equityReturn: number
  fxRates: Record<string, number>
}

export function at<Item>(items: readonly Item[], index: number): Item {
  const item = items.at(index)
  if (item === undefined) throw new RangeError(`There is no item ${index} among ${items.length}`)
  return item
}

export function between(faker: Faker, min: number, max: number): number {
  return faker.number.float({ min, max })
}

/** Bell-shaped, and never beyond three standard deviations, so that no seed gives an absurd month. */
export function noise(faker: Faker, deviation: number): number {
  return deviation * (between(faker, -1, 1) + between(faker, -1, 1) + between(faker, -1, 1))
}

export function roundTo(value: number, decimals: number): number {
  return Math.round(value * 10 ** decimals) / 10 ** decimals
}

export function businessDaysOf(month: string): string[] {
  const length = new Date(Date.UTC(Number(month.slice(0, 4)), Number(month.slice(5)), 0)).getUTCDate()
  return Array.from({ length }, (_, day) => `${month}-${String(day + 1).padStart(2, '0')}`).filter(isBusinessDay)
}

/** A level for every month: it wanders within a year, and ends the year where `yearEnd` says. */
function wander(
  faker: Faker,
  months: string[],
  deviation: number,
  yearEnd: (year: number, previous: number) => number,
): number[] {
  const firstYear = Number(at(months, 0).slice(0, 4))
  const levels: number[] = []
  let level = yearEnd(firstYear - 1, 0)
  for (let year = firstYear; year <= Number(at(months, -1).slice(0, 4)); year++) {
    const steps = Array.from({ length: 12 }, () => noise(faker, deviation))
    const drift = (yearEnd(year, level) - level - sumOf(steps, (step) => step)) / 12
    for (const step of steps) levels.push((level += step + drift))
  }
  return levels.slice(monthsInto(at(months, 0)))
}

const monthsInto = (month: string): number => Number(month.slice(5)) - 1

/** Oldest first, up to the last month that has ended. In the bad year shares fall while rates and spreads rise. */
export function simulateEconomy(faker: Faker, today: string): MarketMonth[] {
  const badYear = Number(today.slice(0, 4)) - 4
  const months = Array.from({ length: HISTORY_MONTHS + 1 }, (_, index) => addMonths(today, index - HISTORY_MONTHS - 1))
  const rates = wander(faker, months, 0.001, (year) =>
    year < badYear ? between(faker, 0.012, 0.017) : between(faker, 0.026, 0.029),
  )
  const stress = wander(faker, months, 0.04, (year) => (year === badYear ? 1.5 : between(faker, 0.9, 1.1)))
  const equity = wander(faker, months, 0.036, (year, previous) =>
    year === badYear ? previous - between(faker, 0.16, 0.22) : previous + between(faker, 0.02, 0.19),
  )
  const currencies = Object.entries({ USD: 0.89, GBP: 1.16, CHF: 0.98 }).map(([currency, usual]) => ({
    currency,
    levels: wander(faker, months, usual * 0.014, () => usual * between(faker, 0.96, 1.04)),
  }))
  return months.map((month, index) => ({
    month,
    index,
    businessDays: businessDaysOf(month),
    discountRate: roundTo(at(rates, index), 5),
    creditStress: at(stress, index),
    equityReturn: Math.expm1(at(equity, index) - at(equity, Math.max(0, index - 1))),
    fxRates: {
      EUR: 1,
      ...Object.fromEntries(currencies.map(({ currency, levels }) => [currency, roundTo(at(levels, index), 4)])),
    },
  }))
}
