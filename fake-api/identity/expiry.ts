import { SECOND_MS } from '~db/domain/dates'
import type { Clock } from '~fake/world/clock'

export const MINUTE_MS = 60 * SECOND_MS
export const HOUR_MS = 60 * MINUTE_MS

export function instantIn(clock: Clock, milliseconds: number): string {
  return new Date(clock.now().getTime() + milliseconds).toISOString()
}

/** Negative for an instant that is still to come. */
export function msSince(clock: Clock, instant: string): number {
  return clock.now().getTime() - Date.parse(instant)
}
