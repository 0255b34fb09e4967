import * as z from 'zod'
import type { Conventions } from '~contract/config'
import type { Inspected } from '~contract/marks'
import { minorDigits, shifted } from '~contract/units'
import { WIDGET_CODES } from '~contract/widgets'
import { readMoment } from './dates'
import type { DepartureKind } from './departure'

/** Without a value, it could not be read. */
export interface Scalar {
  value?: unknown
  departure?: DepartureKind
}

/** `given_name`, `givenName` and `Given name` are one name. */
export const folded = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '')

/** No separators: `1,234` could be either of two numbers. */
function readNumber(text: string): number | undefined {
  const number = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : NaN
  return Number.isFinite(number) ? number : undefined
}

function readBoolean(text: string): boolean | undefined {
  if (/^(true|yes|y|1)$/i.test(text)) return true
  if (/^(false|no|n|0)$/i.test(text)) return false
}

function readAmount(number: number, currency: unknown, { amounts }: Conventions): Scalar {
  if (typeof currency !== 'string') return { departure: 'noCurrency' }
  if (amounts === 'major') return { value: shifted(number, minorDigits(currency)) }
  // 123.45 is most likely in major units, and a dash is better than 1.23.
  return Number.isInteger(number) ? { value: number } : { departure: 'notWhole' }
}

function readWidgetCode(text: string, { widgetCodes }: Conventions): Scalar {
  const isCode = (code: string | null | undefined): boolean => folded(code ?? '') === folded(text)
  const own = WIDGET_CODES.find((code) => isCode(code))
  // Where the configuration gives a widget another code, its own code no longer stands for it.
  const known = WIDGET_CODES.find((code) => isCode(widgetCodes[code])) ?? (own && !widgetCodes[own] ? own : undefined)
  return known ? { value: known } : { value: own ? `${text} (unused)` : text, departure: 'unknownValue' }
}

/** A text, number, flag, date or enum value, in the contract's own spelling and unit. */
export function readScalar(field: Inspected, wire: unknown, currency: unknown, conventions: Conventions): Scalar {
  const { core, meaning, openEnded } = field
  if (typeof wire !== 'string' && typeof wire !== 'number' && typeof wire !== 'boolean')
    return { value: core.safeParse(wire).data }
  const text = String(wire).trim()
  const asRead = (value: unknown): Scalar => (value === wire ? { value } : { value, departure: 'respelled' })
  if (core instanceof z.ZodBoolean) return asRead(readBoolean(text))
  if (typeof wire === 'boolean') return {}
  if (core instanceof z.ZodNumber) {
    const number = readNumber(text)
    if (number === undefined) return {}
    if (meaning === 'amount')
      return { ...asRead(number), value: undefined, ...readAmount(number, currency, conventions) }
    const isPercent = meaning === 'ratio' && conventions.ratios === 'percent'
    return { ...asRead(number), value: isPercent ? shifted(number, -2) : number }
  }
  if (meaning === 'widgetCode') return readWidgetCode(text, conventions)
  if (core instanceof z.ZodEnum) {
    const known = core.options.find((option) => folded(String(option)) === folded(text))
    return known === undefined ? { value: openEnded && text, departure: 'unknownValue' } : asRead(known)
  }
  if (core instanceof z.ZodISODate) return asRead(readMoment(wire)?.day)
  if (meaning === 'month') return asRead((readMoment(wire) ?? readMoment(`${text}-01`))?.day.slice(0, 7))
  if (core instanceof z.ZodISODateTime) {
    const moment = readMoment(wire)
    return moment?.hasOffset === false ? { value: moment.instant, departure: 'noOffset' } : asRead(moment?.instant)
  }
  // Past this, JSON has already rounded the number, and as an id it would name something else.
  if (typeof wire === 'number' && Math.abs(wire) > Number.MAX_SAFE_INTEGER) return {}
  return asRead(core.safeParse(String(wire)).data)
}
