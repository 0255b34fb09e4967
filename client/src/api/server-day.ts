import { DAY_MS } from '~portal/lib/days'
import { serverNow } from './session'

const MINUTE_MS = 60_000

const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10)

/** The servers' calendar date (UTC), or some days from it. */
export function serverDay(daysFromToday = 0): string {
  return dayOf(serverNow() + daysFromToday * DAY_MS)
}

/** The date in the reader's time zone, by the servers' clock. */
export function localToday(): string {
  const now = serverNow()
  return dayOf(now - new Date(now).getTimezoneOffset() * MINUTE_MS)
}
