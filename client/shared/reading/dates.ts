// Dates as hosts spell them. `Date.parse` alone will not do: it takes 03/04/2027 for March, and 31 April for 1 May.
import { calendarDate } from '~contract/common'

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec']
const DAYS = [
  /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)(?<rest>.*)$/,
  /^(?<year>(?:19|20)\d\d)(?<month>\d\d)(?<day>\d\d)(?<rest>t.*|)$/,
  /^(?:[a-z]+, )?(?<day>\d\d?)[- ](?<month>[a-z]{3})[a-z]*[- ](?<year>\d{4})(?<rest>.*)$/,
  /^(?<month>[a-z]{3})[a-z]* (?<day>\d\d?),? (?<year>\d{4})(?<rest>.*)$/,
  // In figures alone, the order shows only in a day above 12, or does not matter.
  /^(?<day>1[3-9]|[23]\d)[-/.](?<month>\d\d?)[-/.](?<year>\d{4})(?<rest>.*)$/,
  /^(?<month>\d\d?)[-/.](?<day>1[3-9]|[23]\d|\k<month>)[-/.](?<year>\d{4})(?<rest>.*)$/,
]
const TIME = /^(?:t|,? )(\d\d):?(\d\d)(?::?(\d\d)(?:[.,](\d+))?)? ?(z|utc|gmt)?(?:([+-]\d\d):?(\d\d)?)?$/
/** As seconds this is the year 5138, and as milliseconds 1973. */
const FIRST_MILLISECONDS = 1e11

export interface Moment {
  /** `YYYY-MM-DD` as it was written, whatever the offset. For an epoch it is the day in UTC. */
  day: string
  /** ISO 8601 in UTC. Without an offset, the time is taken to be UTC's. */
  instant: string
  hasOffset: boolean
}

function fromEpoch(epoch: number): Moment {
  const instant = new Date(epoch < FIRST_MILLISECONDS ? epoch * 1000 : epoch).toISOString()
  return { day: instant.slice(0, 10), instant, hasOffset: true }
}

/** Undefined for what is no date, or could be either of two. */
export function readMoment(wire: unknown): Moment | undefined {
  if (typeof wire !== 'string' && typeof wire !== 'number') return undefined
  const text = String(wire).trim().toLowerCase()
  if (/^\d{9,13}(\.\d+)?$/.test(text)) return fromEpoch(Number(text))
  const { year, month = '', day = '', rest } = DAYS.map((form) => form.exec(text)?.groups).find(Boolean) ?? {}
  const date = `${year}-${String(Number(month) || MONTHS.indexOf(month) + 1).padStart(2, '0')}-${day.padStart(2, '0')}`
  const time = TIME.exec(rest || 't00:00')
  if (!time || !calendarDate.safeParse(date).success) return undefined
  const [, hours, minutes, seconds = '00', decimals = '', utc, offsetHours, offsetMinutes = '00'] = time
  const offset = offsetHours ? `${offsetHours}:${offsetMinutes}` : 'Z'
  const epoch = Date.parse(`${date}T${hours}:${minutes}:${seconds}.${decimals.padEnd(3, '0').slice(0, 3)}${offset}`)
  if (Number.isNaN(epoch)) return undefined
  return { day: date, instant: new Date(epoch).toISOString(), hasOffset: Boolean(utc ?? offsetHours) }
}
