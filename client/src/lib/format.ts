import { minorDigits } from '~contract/units'

const LOCALE = 'en-GB'

/** A missing figure is a dash, never zero. */
export const MISSING = '–'

type Maybe<Value> = Value | null | undefined

// A calendar date parses as midnight UTC, so it is formatted in UTC too and never shifts a day.
const dateFormat = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium', timeZone: 'UTC' })
const monthFormat = new Intl.DateTimeFormat(LOCALE, { month: 'short', year: 'numeric', timeZone: 'UTC' })
const dayFormat = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium' })
const instantFormat = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium', timeStyle: 'short' })

/** For `YYYY-MM-DD`. */
export const formatDate = (date: Maybe<string>): string => (date ? dateFormat.format(new Date(date)) : MISSING)
/** For `YYYY-MM`. */
export const formatMonth = (month: Maybe<string>): string => (month ? monthFormat.format(new Date(month)) : MISSING)
/** In the reader's time zone. */
export const formatInstant = (instant: Maybe<string>): string =>
  instant ? instantFormat.format(new Date(instant)) : MISSING
/** The day of an instant, in the reader's time zone. */
export const formatDayOf = (instant: Maybe<string>): string => (instant ? dayFormat.format(new Date(instant)) : MISSING)

/** Browsers disagree on how en-GB shortens large numbers: 2.6bn in most, 2.6B in Safari. */
const SHORT_SCALE: Record<string, string> = { K: 'k', M: 'm', B: 'bn', T: 'tn' }

const numberFormats = new Map<string, Intl.NumberFormat>()

function format(value: Maybe<number>, options: Intl.NumberFormatOptions): string {
  if (value === null || value === undefined) return MISSING
  const key = JSON.stringify(options)
  const numberFormat = numberFormats.get(key) ?? new Intl.NumberFormat(LOCALE, options)
  numberFormats.set(key, numberFormat)
  const parts = numberFormat.formatToParts(value)
  const texts = parts.map(({ type, value: text }) => (type === 'compact' && SHORT_SCALE[text]) || text)
  return texts.join('').replace('-', '−')
}

export interface FigureOptions {
  decimals?: number
  /** Also shows a plus, so that gain and loss differ by more than colour. */
  signed?: boolean
  compact?: boolean
}

function figureFormat({ decimals, signed, compact }: FigureOptions, defaultDecimals: number): Intl.NumberFormatOptions {
  return {
    minimumFractionDigits: decimals ?? (compact ? 0 : defaultDecimals),
    maximumFractionDigits: decimals ?? defaultDecimals,
    signDisplay: signed ? 'exceptZero' : 'negative',
    notation: compact ? 'compact' : 'standard',
  }
}

export function formatNumber(value: Maybe<number>, options: FigureOptions = {}): string {
  return format(value, figureFormat(options, 0))
}

/** From a fraction: 0.042 is 4.2%. */
export function formatPercent(fraction: Maybe<number>, options: FigureOptions = {}): string {
  return format(fraction, { style: 'percent', ...figureFormat(options, 1) })
}

/** From the currency's minor unit, as amounts travel: cents for EUR, whole yen for JPY. */
export function toMajorUnits(minorUnits: number, currency: string): number {
  return minorUnits / 10 ** minorDigits(currency)
}

export function formatMoney(minorUnits: Maybe<number>, currency: Maybe<string>, options: FigureOptions = {}): string {
  if (!currency) return MISSING
  const amount = typeof minorUnits === 'number' ? toMajorUnits(minorUnits, currency) : minorUnits
  // A shortened amount's decimals are parts of a thousand or a million, whatever the currency, and never cents.
  const shortened = Math.abs(amount ?? 0) < 1000 ? 0 : 2
  const decimals = options.compact ? shortened : minorDigits(currency)
  return format(amount, { style: 'currency', currency, ...figureFormat(options, decimals) })
}

export function formatBytes(bytes: Maybe<number>): string {
  if (typeof bytes !== 'number') return MISSING
  if (bytes === 1) return '1 byte'
  const power = Math.min(3, Math.floor(Math.log2(Math.max(bytes, 1)) / 10))
  return `${format(bytes / 1024 ** power, { maximumFractionDigits: 1 })} ${['bytes', 'kB', 'MB', 'GB'][power]}`
}

export function countOf(count: Maybe<number>, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(count)} ${count === 1 ? singular : plural}`
}

/** The first letters of a name's first and last word, which passes over particles such as 'van der'. */
export function initials(name: string): string {
  const [first, ...others] = name
    .trim()
    .split(/\s+/)
    .map(([letter]) => letter)
  return [first, others.at(-1)].join('').toUpperCase()
}
