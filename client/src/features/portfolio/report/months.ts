import type { MonthRange, ReportBasis } from '~contract/portfolio/common'

export function addMonths(month: string, count: number): string {
  const start = new Date(month)
  start.setUTCMonth(start.getUTCMonth() + count)
  return start.toISOString().slice(0, 7)
}

export function lastDayOf(month: string): string {
  return new Date(Date.UTC(Number(month.slice(0, 4)), Number(month.slice(5)), 0)).toISOString().slice(0, 10)
}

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
