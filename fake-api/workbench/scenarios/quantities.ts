import * as z from 'zod'
import { DAY_MS, toCalendarDate } from '../../../db/domain/dates'
import { MAX_ADVANCE_SECONDS } from '../control/schemas'

const SECONDS = { second: 1, minute: 60, hour: 3600, day: 86_400, week: 604_800 }
const BYTES = { b: 1, byte: 1, kb: 1024, mb: 1024 ** 2, gb: 1024 ** 3 }

/** A number of the smallest unit, or a text such as `2 hours`. */
function quantity(units: Record<string, number>, example: string, max: number): z.ZodType<number> {
  return z.preprocess(
    (value) => {
      if (typeof value !== 'string') return value
      const [, amount, unit = ''] = /^(\d+(?:\.\d+)?)\s*([a-z]+?)s?$/.exec(value.trim().toLowerCase()) ?? []
      return Math.round(Number(amount) * (units[unit] ?? NaN))
    },
    z.int(`Expected an amount such as ${example}`).min(0).max(max),
  )
}

export const duration = quantity(SECONDS, "'90 minutes' or '91 days'", MAX_ADVANCE_SECONDS)
export const byteSize = quantity(BYTES, "'200 kB' or '1.5 GB'", 5 * BYTES.gb)

/** `{today+3}` becomes a date and `{now-91}` an instant, so many days away. */
export function withDates(text: string, now: Date): string {
  return text.replace(/\{(today|now)([+-]\d{1,5})?\}/g, (_match, kind: string, days: string | undefined) => {
    const moment = new Date(now.getTime() + Number(days ?? 0) * DAY_MS)
    return kind === 'today' ? toCalendarDate(moment) : moment.toISOString()
  })
}
