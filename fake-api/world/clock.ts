import { SECOND_MS, toCalendarDate } from '~db/domain/dates'

export const MAX_ADVANCE_SECONDS = 10 * 366 * 86_400
export const MAX_CLOCK_OFFSET_MS = 10 * MAX_ADVANCE_SECONDS * SECOND_MS

/** Real time, plus however far the sandbox was moved forward. */
export class Clock {
  constructor(public offsetMs: number) {}

  now(): Date {
    return new Date(Date.now() + this.offsetMs)
  }

  instant(): string {
    return this.now().toISOString()
  }

  today(): string {
    return toCalendarDate(this.now())
  }
}
