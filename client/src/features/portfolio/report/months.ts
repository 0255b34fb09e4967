import type { MonthRange, ReportBasis } from '~contract/portfolio/common'
import { addMonths } from '~shared/months'

/** Newest first. */
export function monthsIn({ from, to }: MonthRange): string[] {
  const months: string[] = []
  for (let month = to; month >= from; month = addMonths(month, -1)) months.push(month)
  return months
}

/** The last month of the latest calendar quarter that the history has closed. */
export function lastQuarterEnd({ from, to }: MonthRange): string | undefined {
  const month = addMonths(to, -(Number(to.slice(5)) % 3))
  return month >= from ? month : undefined
}

/** The month that a report says it is of, which need not be the one that was asked for. */
export const monthOf = ({ asOf }: ReportBasis): string | undefined => asOf?.slice(0, 7)

/** The host has closed a later month than the report's. */
export const isPast = (report: ReportBasis): boolean => {
  const month = monthOf(report)
  return Boolean(month && report.history && month < report.history.to)
}
