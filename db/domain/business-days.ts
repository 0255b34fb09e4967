import { addDays } from './dates'

const HOLIDAYS = ['01-01', '05-01', '12-25', '12-26']

export function isBusinessDay(date: string): boolean {
  return new Date(date).getUTCDay() % 6 !== 0 && !HOLIDAYS.includes(date.slice(5))
}

export function nextBusinessDay(date: string): string {
  const next = addDays(date, 1)
  return isBusinessDay(next) ? next : nextBusinessDay(next)
}
