import * as z from 'zod'
import { calendarDate, id } from '../common'
import { essential } from '../marks'
import type { Read } from '../read'
import { amount, amountIn, currency, fraction, month } from '../units'

export { amount, currency, fraction, month }

/** A price is in its instrument's currency, not the report's. */
export const price = amountIn('priceCurrency').nullable()

export const ASSET_CLASSES = [
  'Liability matching',
  'Corporate bonds',
  'Impact bonds',
  'Equities',
  'Real estate',
  'Alternative credit',
  'Cash',
] as const
export type AssetClass = (typeof ASSET_CLASSES)[number]

export const PERIODS = ['1M', '3M', 'YTD', '1Y', '3Y', '5Y', 'ALL'] as const
export const period = z.enum(PERIODS)
export type Period = z.output<typeof period>

export const accountQuery = z.object({ clientId: id })

/** The report is of this month's end, which is the last closed month unless given. */
export const monthQuery = accountQuery.extend({ month: month.optional() })

/** Whole months, both ends included. `to` is the last closed month unless given, and `from` overrules `period`. */
export const periodQuery = accountQuery.extend({
  period: period.default('YTD'),
  from: month.optional(),
  to: month.optional(),
})
export type PeriodQuery = z.output<typeof periodQuery>

const monthRange = z.object({ from: essential(month), to: essential(month) })
export type MonthRange = z.output<typeof monthRange>

/** What every report says about itself. `history` is the months that the ledger covers. */
export const reportBasis = z.object({ asOf: calendarDate, currency: essential(currency), history: monthRange })
export type ReportBasis = Read<typeof reportBasis>
