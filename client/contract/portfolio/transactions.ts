import * as z from 'zod'
import { calendarDate, paging, searchTerm, sortType } from '../common'
import { essential, openEnded } from '../marks'
import type { Read } from '../read'
import { amount, ASSET_CLASSES, currency, month, monthQuery, price, reportBasis } from './common'

export const TRANSACTION_TYPES = [
  'BUY',
  'SELL',
  'DIVIDEND',
  'INTEREST',
  'CAPITAL_CALL',
  'REPAYMENT',
  'DISTRIBUTION',
  'CONTRIBUTION',
  'WITHDRAWAL',
  'FEE',
] as const
export const transactionType = z.enum(TRANSACTION_TYPES)
export type TransactionType = z.output<typeof transactionType>

export const transactionSort = z.enum(['tradeDate', 'settlementDate', 'name', 'amount'])

/** The dates are trade dates, both ends included. Nothing after `month` counts, whatever they say. */
export const positionsQuery = monthQuery.extend({
  search: searchTerm.optional(),
  assetClass: z.enum(ASSET_CLASSES).optional(),
  dateFrom: calendarDate.optional(),
  dateTo: calendarDate.optional(),
})
export type PositionsQuery = z.output<typeof positionsQuery>

/** Each page carries the totals of all that match, so an export in small pages would add them up hundreds of times. */
export const MAX_TRANSACTIONS_PAGE = 5000

export const transactionsQuery = positionsQuery.extend({
  type: transactionType.optional(),
  sortBy: transactionSort.default('tradeDate'),
  sortType: sortType.default('desc'),
  ...paging,
  maxItems: z.coerce.number<number>().int().min(1).max(MAX_TRANSACTIONS_PAGE).default(25),
})
export type TransactionsQuery = z.output<typeof transactionsQuery>

/** A contribution, a withdrawal and a fee have no ISIN, quantity or price. */
const transaction = z.object({
  reference: essential(z.string()),
  tradeDate: calendarDate,
  settlementDate: calendarDate,
  type: openEnded(transactionType),
  isin: z.string().nullable(),
  name: essential(z.string()),
  quantity: z.int().nullable(),
  /** In the minor unit of `priceCurrency`. For income it is what one unit paid. */
  price,
  priceCurrency: currency,
  fxRate: z.number(),
  costs: amount,
  /** The effect on cash, after costs. */
  amount,
})
export type Transaction = Read<typeof transaction>

const turnover = z.object({ purchases: amount, sales: amount, income: amount, costs: amount })

export const transactionList = reportBasis.extend({
  transactions: essential(z.array(transaction)),
  total: z.int(),
  /** Of all that match, not only of this page. So is `months`, which leaves out a month without a match. */
  turnover,
  /** The sum of the amounts of all that match, of whatever type. */
  netAmount: amount,
  months: z.array(turnover.extend({ month: essential(month) })),
})
export type TransactionList = Read<typeof transactionList>

const positionMovement = z.object({
  isin: z.string(),
  name: essential(z.string()),
  opening: z.int(),
  bought: z.int(),
  sold: z.int(),
  closing: z.int(),
})
export type PositionMovement = Read<typeof positionMovement>

export const positionMovements = reportBasis.extend({ positions: essential(z.array(positionMovement)) })
