import { expect, test } from 'vitest'
import {
  annualised,
  calendarYears,
  commonMonths,
  cumulative,
  growthOf,
  statisticsOf,
  volatility,
  worstWindow,
} from './statistics'

const repeat = (pattern, times) => Array(times).fill(pattern).flat()

/** Months from January 2020, or from `skip` months later. */
const seriesOf = (returns, { benchmark = 0, riskFree = 0, skip = 0 } = {}) =>
  returns.map((fund, index) => ({
    month: new Date(Date.UTC(2020, skip + index)).toISOString().slice(0, 7),
    fund,
    benchmark,
    riskFree,
  }))

test('returns compound: 1.1 x 0.9 = 0.99', () => {
  expect(cumulative([0.1, -0.1])).toBeCloseTo(-0.01, 12)
  expect(growthOf(100, [0.5, -0.5])).toEqual([100, 150, 75])
})

test('21% over two years is 10% a year, and eleven months are not annualised', () => {
  expect(annualised([0.21, ...repeat(0, 23)])).toBeCloseTo(0.1, 12)
  expect(annualised(repeat(0.01, 11))).toBeNull()
})

test('volatility divides by n - 1: 1%, 2% and 3% deviate by 1%', () => {
  expect(volatility([0.01, 0.02, 0.03])).toBeCloseTo(0.01 * Math.sqrt(12), 12)
})

test('the worst window may start in any month, the first and last included', () => {
  expect(worstWindow([0.5, -0.1, -0.1, -0.1, 0.5, 0.5], 3)).toBeCloseTo(0.9 ** 3 - 1, 12)
  expect(worstWindow([-0.2, 0, 0, 0], 3)).toBeCloseTo(-0.2, 12)
  expect(worstWindow([0, 0, 0, -0.2], 3)).toBeCloseTo(-0.2, 12)
  expect(worstWindow([0, 0], 3)).toBeNull()
})

test('a year of +3% and -1% in turn, against a benchmark of 0.5% and cash of 0.25% a month', () => {
  // The mean is 1%, and each of the twelve months lies 2% from it.
  const deviation = Math.sqrt((12 * 0.02 ** 2) / 11)
  const year = (1.03 * 0.99) ** 6 - 1
  const near = (value) => expect.closeTo(value, 12)
  expect(statisticsOf(seriesOf(repeat([0.03, -0.01], 6), { benchmark: 0.005, riskFree: 0.0025 }))).toEqual({
    cumulative: near(year),
    annualised: near(year),
    volatility: near(deviation * Math.sqrt(12)),
    trackingError: near(deviation * Math.sqrt(12)),
    sharpeRatio: near((Math.sqrt(12) * (0.01 - 0.0025)) / deviation),
    informationRatio: near((year - (1.005 ** 12 - 1)) / (deviation * Math.sqrt(12))),
    worst3M: near(0.99 * 1.03 * 0.99 - 1),
    worst12M: near(year),
  })
})

test('a ratio without risk to divide by is missing, not infinite', () => {
  expect(statisticsOf(seriesOf(repeat(0.01, 12)))).toMatchObject({ sharpeRatio: null, informationRatio: null })
})

test('a quarter has a return and nothing else', () => {
  const { cumulative: quarter, ...others } = statisticsOf(seriesOf([0.1, 0.1, 0.1]))
  expect(quarter).toBeCloseTo(0.331, 12)
  expect(Object.values(others)).toEqual(repeat(null, 7))
})

test('calendar years leave out the launch year and end with the year to date', () => {
  const fromNovember = seriesOf([9, 9, ...repeat(0, 11), 0.5, 1, 1], { skip: 10 })
  expect(calendarYears(fromNovember)).toEqual([
    { year: 2021, months: 12, fund: 0.5, benchmark: 0 },
    { year: 2022, months: 2, fund: 3, benchmark: 0 },
  ])
})

test('the common period runs from the latest start to the earliest end', () => {
  const januaryToApril = seriesOf(repeat(0, 4))
  expect(commonMonths([januaryToApril, seriesOf(repeat(0, 6), { skip: 2 })])).toEqual(['2020-03', '2020-04'])
  expect(commonMonths([januaryToApril, seriesOf([0], { skip: 4 })])).toEqual([])
})
