import * as z from 'zod'
import { calendarDate } from '../common'
import { essential } from '../marks'
import type { Read } from '../read'
import { amount, currency, fraction, price, reportBasis } from './common'

export const allocation = z.object({
  assetClass: essential(z.string()),
  value: amount,
  weight: fraction,
  target: fraction,
  lower: fraction,
  upper: fraction,
  breach: z.enum(['above', 'below']).nullable(),
})
export type Allocation = Read<typeof allocation>

/** Cash has no ISIN, quantity or price. */
const holding = z.object({
  isin: z.string().nullable(),
  name: essential(z.string()),
  assetClass: z.string(),
  quantity: z.int().nullable(),
  /** In the minor unit of `priceCurrency`. */
  price,
  priceCurrency: currency,
  /** What one unit of `priceCurrency` is worth in the report's currency. */
  fxRate: z.number(),
  value: amount,
  weight: fraction,
})
export type Holding = Read<typeof holding>

export const unsettledTrade = z.object({
  reference: essential(z.string()),
  isin: z.string(),
  name: essential(z.string()),
  assetClass: z.string(),
  tradeDate: calendarDate,
  settlementDate: calendarDate,
  /** Negative for a sale, as is `value`. */
  quantity: z.int(),
  value: amount,
  /** The cash still to be received, or if negative to be paid. */
  amount,
})
export type UnsettledTrade = Read<typeof unsettledTrade>

export const assetMix = reportBasis.extend({
  total: amount,
  /** At the month-end before. Null in the first month. */
  previousTotal: amount.nullable(),
  classes: z.array(allocation),
  holdings: z.array(holding),
  /** In the investment book, and not yet in the accounting book. */
  unsettledTrades: z.array(unsettledTrade),
})
export type AssetMix = Read<typeof assetMix>
