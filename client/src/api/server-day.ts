import { session } from './session'

const DAY_MS = 86_400_000

/** The servers' calendar date (UTC), or some days from it. The token's issue time tells how far the browser's clock is off. */
export function serverDay(daysFromToday = 0): string {
  const driftMs = (session.get()?.clockDriftSeconds ?? 0) * 1000
  return new Date(Date.now() - driftMs + daysFromToday * DAY_MS).toISOString().slice(0, 10)
}
