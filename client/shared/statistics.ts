// Returns are monthly fractions, oldest first. A figure that its input cannot give is null, never zero.

export const MONTHS_PER_YEAR = 12

export interface MonthlyReturns {
  month: string
  fund: number
  benchmark: number
  riskFree: number
}

export interface Statistics {
  cumulative: number
  annualised: number | null
  volatility: number | null
  trackingError: number | null
  sharpeRatio: number | null
  informationRatio: number | null
  worst3M: number | null
  worst12M: number | null
}

export interface CalendarYear {
  year: number
  /** Fewer than 12 for the year to date. */
  months: number
  fund: number
  benchmark: number
}

/** Below this, a deviation is what rounding left of zero, and dividing by it would give nonsense. */
const NO_DEVIATION = 1e-12

export function cumulative(returns: readonly number[]): number {
  return returns.reduce((growth, value) => growth * (1 + value), 1) - 1
}

export function annualised(returns: readonly number[]): number | null {
  if (returns.length < MONTHS_PER_YEAR) return null
  return (1 + cumulative(returns)) ** (MONTHS_PER_YEAR / returns.length) - 1
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length
}

/** The sample standard deviation (n - 1), scaled to a year. */
export function volatility(returns: readonly number[]): number {
  const centre = mean(returns)
  const squares = returns.reduce((sum, value) => sum + (value - centre) ** 2, 0)
  return Math.sqrt((squares / (returns.length - 1)) * MONTHS_PER_YEAR)
}

/** The lowest compounded return over overlapping windows. */
export function worstWindow(returns: readonly number[], months: number): number | null {
  if (returns.length < months) return null
  const windows = returns.slice(months - 1).map((_, start) => cumulative(returns.slice(start, start + months)))
  return Math.min(...windows)
}

function perUnitOfRisk(reward: number, risk: number): number | null {
  return risk < NO_DEVIATION ? null : reward / risk
}

/** Less than a year gives the cumulative return only. */
export function statisticsOf(series: readonly MonthlyReturns[]): Statistics {
  const returns = series.map(({ fund }) => fund)
  const yearly = annualised(returns)
  const benchmarkYearly = annualised(series.map(({ benchmark }) => benchmark))
  if (yearly === null || benchmarkYearly === null) {
    return {
      cumulative: cumulative(returns),
      annualised: null,
      volatility: null,
      trackingError: null,
      sharpeRatio: null,
      informationRatio: null,
      worst3M: null,
      worst12M: null,
    }
  }
  const overCash = series.map(({ fund, riskFree }) => fund - riskFree)
  const trackingError = volatility(series.map(({ fund, benchmark }) => fund - benchmark))
  return {
    cumulative: cumulative(returns),
    annualised: yearly,
    volatility: volatility(returns),
    trackingError,
    sharpeRatio: perUnitOfRisk(MONTHS_PER_YEAR * mean(overCash), volatility(overCash)),
    informationRatio: perUnitOfRisk(yearly - benchmarkYearly, trackingError),
    worst3M: worstWindow(returns, 3),
    worst12M: worstWindow(returns, 12),
  }
}

/** Oldest first. A year counts only if the series has its January, so a launch year is left out. */
export function calendarYears(series: readonly MonthlyReturns[]): CalendarYear[] {
  return series.flatMap(({ month }, start) => {
    if (!month.endsWith('-01')) return []
    const year = series.slice(start, start + MONTHS_PER_YEAR)
    return {
      year: Number(month.slice(0, 4)),
      months: year.length,
      fund: cumulative(year.map(({ fund }) => fund)),
      benchmark: cumulative(year.map(({ benchmark }) => benchmark)),
    }
  })
}

/** What `start` is worth at the outset and after each month. */
export function growthOf(start: number, returns: readonly number[]): number[] {
  let value = start
  return [start, ...returns.map((monthly) => (value *= 1 + monthly))]
}

/** The months that every series has, oldest first. */
export function commonMonths(allSeries: readonly (readonly MonthlyReturns[])[]): string[] {
  const [first = [], ...others] = allSeries.map((series) => series.map(({ month }) => month))
  return first.filter((month) => others.every((months) => months.includes(month)))
}
