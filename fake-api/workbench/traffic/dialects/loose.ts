import * as z from 'zod'
import { CONTRACT_UNITS, type PortalConfigFile } from '~contract/config'
import type { Endpoint } from '~contract/endpoint'
import { fieldsOf, isObject, rowOf } from '~contract/marks'
import { minorDigits, shifted } from '~contract/units'
import { widgetSetting } from '~contract/widgets'
import { toWire } from '~contract/wire'
import { rewrite, type Visited } from './rewrite'

/** What a portal must be told to read this dialect. */
export const LOOSE_CONFIG: Partial<PortalConfigFile> = { units: { ...CONTRACT_UNITS, amounts: 'major' } }

/** Values that the portal does not know, for values that decide nothing. */
const OTHER_WORDS: Record<string, string> = { NORMAL: 'MEDIUM', FEE: 'MANAGEMENT_FEE', SIGN_IN: 'LOGIN' }
const UNKNOWN_WIDGET = {
  widgetCode: 'ESG_SCORES',
  enabled: true,
  internalOnly: false,
  isFinancial: true,
  widgetProperty: null,
}
const EXTRA_FIELDS = { _version: 3, audit: { source: 'legacy', changedBy: null } }
/** These come as epoch milliseconds, and all other dates with an offset. */
const AS_EPOCH = ['updatedDate', 'lastSignInDate', 'expirationDate', 'launchDate', 'settlementDate']
const HOUR_MS = 3_600_000

function looseDate(date: string, { core, name }: Visited): string | number {
  if (AS_EPOCH.includes(name)) return Date.parse(date)
  if (core instanceof z.ZodISODate) return `${date}T00:00:00+01:00`
  return new Date(Date.parse(date) + 2 * HOUR_MS).toISOString().replace('Z', '+02:00')
}

function looseValue(value: unknown, field: Visited): unknown {
  const { core, meaning, currency } = field
  if (typeof value === 'number') {
    if (meaning !== 'amount' || typeof currency !== 'string') return String(value)
    return shifted(value, -minorDigits(currency)).toFixed(minorDigits(currency))
  }
  if (typeof value === 'string') {
    if (core instanceof z.ZodISODate || core instanceof z.ZodISODateTime) return looseDate(value, field)
    return core instanceof z.ZodEnum ? (OTHER_WORDS[value] ?? value) : value
  }
  if (Array.isArray(value) && rowOf(core) === widgetSetting)
    return [...(value as unknown[]), toWire(widgetSetting, UNKNOWN_WIDGET)]
  return isObject(value) && fieldsOf(core) ? { ...value, ...EXTRA_FIELDS } : value
}

export const looseReply = (endpoint: Endpoint, payload: unknown): unknown =>
  rewrite(endpoint.reply, payload, looseValue)
