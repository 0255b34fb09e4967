// Calendar dates are `YYYY-MM-DD`. All arithmetic is in UTC, where every day has the same length.
export { addMonths, lastDayOfMonth } from '~shared/months'

export const SECOND_MS = 1000
export const DAY_MS = 86_400_000

export function toCalendarDate(moment: Date): string {
  return moment.toISOString().slice(0, 10)
}

export function addDays(date: string, days: number): string {
  return toCalendarDate(new Date(Date.parse(date) + days * DAY_MS))
}

export function startOfDay(date: string): string {
  return `${date}T00:00:00.000Z`
}
