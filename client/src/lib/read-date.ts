import { calendarDate } from '~contract/common'

const MONTHS = 'january february march april may june july august september october november december'.split(' ')
const DAY_FIRST = /^(?<day>\d\d?)(?:st|nd|rd|th)?[-/., ]+(?<month>\d\d?|[a-z]{3,})[-/., ]+(?<year>\d{4}|\d\d)$/
const YEAR_FIRST = /^(?<year>\d{4})[-/. ]+(?<month>\d\d?)[-/. ]+(?<day>\d\d?)$/
const MONTH_NAME_FIRST = /^(?<month>[a-z]{3,})[. ]+(?<day>\d\d?)(?:st|nd|rd|th)?[, ]+(?<year>\d{4}|\d\d)$/

export interface WrittenDate {
  /** `YYYY-MM-DD`, or null for a day that does not exist. */
  date: string | null
  hasFullYear: boolean
}

/** Reads a date as people write it. In figures the day comes before the month, as in en-GB. */
export function readDate(written: string): WrittenDate | undefined {
  const text = written.toLowerCase().replace(/\s+/g, ' ').trim()
  const parts = (DAY_FIRST.exec(text) ?? YEAR_FIRST.exec(text) ?? MONTH_NAME_FIRST.exec(text))?.groups
  if (!parts) return undefined
  const { day = '', month = '', year = '' } = parts
  const monthNumber = Number(month) || MONTHS.findIndex((name) => name.startsWith(month)) + 1
  const date = `${year.padStart(4, '20')}-${String(monthNumber).padStart(2, '0')}-${day.padStart(2, '0')}`
  return { date: calendarDate.safeParse(date).data ?? null, hasFullYear: year.length === 4 }
}
