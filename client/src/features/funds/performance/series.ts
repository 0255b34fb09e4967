import type { FundDetails } from '~contract/funds'
import { addMonths } from '~shared/months'
import { type MonthlyReturns, type Statistics, statisticsOf } from '~shared/statistics'

/**
 * The fund's latest months, back to the first gap: returns cannot be compounded across one. A missing benchmark or
 * risk-free return is NaN, which spoils exactly the figures that rest on it.
 */
export function unbrokenSeries({ performance }: FundDetails): MonthlyReturns[] {
  const months = performance.series
    .flatMap(({ month, fund, benchmark, riskFree }) =>
      fund === null ? [] : [{ month, fund, benchmark: benchmark ?? NaN, riskFree: riskFree ?? NaN }],
    )
    .sort((a, b) => a.month.localeCompare(b.month))
  const afterGap = months.findLastIndex(({ month }, index) => months[index - 1]?.month !== addMonths(month, -1))
  return months.slice(afterGap)
}

export const unlessSpoilt = (figure: number | null): number | null => (Number.isNaN(figure) ? null : figure)

export type KnownStatistics = Record<keyof Statistics, number | null>

export function knownStatistics(series: MonthlyReturns[]): KnownStatistics {
  const figures = Object.entries({ ...statisticsOf(series) }).map(([name, figure]) => [name, unlessSpoilt(figure)])
  return Object.fromEntries(figures) as KnownStatistics
}
