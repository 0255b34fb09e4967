import * as z from 'zod'
import { DAY_MS, toCalendarDate } from '~db/domain/dates'
import { MAX_ADVANCE_SECONDS } from '../schemas'

/** Months and years have a fixed length, so that a scenario does the same on any day. */
// prettier-ignore
const SECONDS = {
  s: 1, sec: 1, second: 1,
  min: 60, minute: 60,
  h: 3600, hr: 3600, hour: 3600,
  d: 86_400, day: 86_400,
  w: 604_800, week: 604_800,
  mo: 30 * 86_400, month: 30 * 86_400,
  y: 365 * 86_400, yr: 365 * 86_400, year: 365 * 86_400,
}
const BYTES = { b: 1, byte: 1, kb: 1024, mb: 1024 ** 2, gb: 1024 ** 3 }

const TERM = /(?:(\d+(?:,\d{3})*(?:[.,]\d+)?)\s*|an?\s+)([a-z][a-z]*?)s?(?![a-z])[\s,]*(?:and\s+)?/gy

/** A comma before three digits groups them, and any other is a decimal mark. */
const amountOf = (text: string): number => Number(text.replace(/(?<!^0),(?=\d{3}\b)/g, '').replace(',', '.'))

/** A number of the smallest unit, or a text such as `2 hours` or `1 h 30 min`. */
function quantity(units: Record<string, number>, example: string, max: number): z.ZodType<number> {
  return z.preprocess(
    (value) => {
      if (typeof value !== 'string') return value
      const text = value.toLowerCase().replace(/^\s*\+?\s*/, '')
      if (!text || text.replace(TERM, '')) return NaN
      const terms = [...text.matchAll(TERM)].map(
        ([, amount = '1', unit = '']) => amountOf(amount) * (units[unit] ?? NaN),
      )
      return Math.round(terms.reduce((sum, term) => sum + term))
    },
    z.int(`Expected an amount such as ${example}`).min(0).max(max),
  )
}

export const duration = quantity(SECONDS, "'90 minutes' or '91 days'", MAX_ADVANCE_SECONDS)
export const byteSize = quantity(BYTES, "'200 kB' or '1.5 GB'", 5 * BYTES.gb)

/** `{today+3}` becomes a date and `{now-91}` an instant, so many days away. */
export function withDates(text: string, now: Date): string {
  return text.replace(
    /\{\s*(today|now)\s*(?:([+-])\s*(\d{1,5})\s*)?\}/gi,
    (_match, kind: string, sign = '+', days = '0') => {
      const moment = new Date(now.getTime() + Number(`${sign}${days}`) * DAY_MS)
      return kind.toLowerCase() === 'today' ? toCalendarDate(moment) : moment.toISOString()
    },
  )
}
