import { toCalendarDate } from '../../db/domain/dates'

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
