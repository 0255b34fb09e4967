import * as z from 'zod'
import { readMoment } from '~shared/reading/dates'

const UNREADABLE = 'Expected a date such as 2027-03-31. In figures alone, put the year first'

/** A day stands for its noon in UTC, which is on that day in nearly every time zone. */
export const noonOf = (date: string): string => `${date}T12:00:00.000Z`

/** `YYYY-MM-DD`, from any spelling that can mean only one day. */
export const day = z
  .string(UNREADABLE)
  .transform((text) => readMoment(text)?.day)
  .pipe(z.string(UNREADABLE).regex(/^20/, 'Expected a day from 2000 to 2099'))

/** A day, or an instant in UTC. */
export const moment = z
  .string(UNREADABLE)
  .transform((text) => readMoment(text)?.[/:|\dT\d|^\s*\d{9}/i.test(text) ? 'instant' : 'day'])
  .pipe(z.string(UNREADABLE))
