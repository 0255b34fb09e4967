// Calendar dates are `YYYY-MM-DD`. All arithmetic is in UTC, where every day has the same length.

export const SECOND_MS = 1000
export const DAY_MS = 86_400_000

export function toCalendarDate(moment: Date): string {
  return moment.toISOString().slice(0, 10)
}

export function addDays(date: string, days: number): string {
  return toCalendarDate(new Date(Date.parse(date) + days * DAY_MS))
}

/** The `YYYY-MM` that lies some months from a month or a date. */
export function addMonths(monthOrDate: string, months: number): string {
  const start = new Date(monthOrDate.slice(0, 7))
  start.setUTCMonth(start.getUTCMonth() + months)
  return start.toISOString().slice(0, 7)
}

export function lastDayOfMonth(month: string): string {
  return addDays(`${addMonths(month, 1)}-01`, -1)
}

export function startOfDay(date: string): string {
  return `${date}T00:00:00.000Z`
}
