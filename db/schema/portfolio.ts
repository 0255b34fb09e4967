import { index, integer, primaryKey, real, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { ASSET_CLASSES, type AssetClass } from '~contract/portfolio/common'
import type { ImpactLabel } from '~contract/portfolio/impact'
import { TRANSACTION_TYPES } from '~contract/portfolio/transactions'
import { CASCADE } from '../columns'
import type { BondTerms } from '../domain/valuation'
import { accounts } from './people'

export interface ImpactTerms {
  label: ImpactLabel
  issueSize: number
  reportedCo2: number | null
  /** Shares that total 1. */
  useOfProceeds: Record<string, number>
}

/** Shared by all accounts. A unit of a bond or a swap is 100 of face value. */
export const instruments = sqliteTable('instruments', {
  id: integer().primaryKey(),
  isin: text().notNull().unique(),
  name: text().notNull(),
  searchText: text().notNull(),
  assetClass: text({ enum: ASSET_CLASSES }).notNull(),
  currency: text().notNull(),
  /** Month-end prices in the minor unit. The index is the number of months before the last close. */
  prices: text({ mode: 'json' }).$type<number[]>().notNull(),
  /** At the last close. Null for shares. */
  yield: real(),
  /** For a bond, and for the fixed leg of a swap. */
  bond: text({ mode: 'json' }).$type<BondTerms>(),
  /** Only a swap has one. */
  counterparty: text(),
  rating: text(),
  impact: text({ mode: 'json' }).$type<ImpactTerms>(),
})
export type Instrument = typeof instruments.$inferSelect

export const exchangeRates = sqliteTable('exchange_rates', {
  currency: text().primaryKey(),
  /** Euros for one unit, indexed as prices are. */
  rates: text({ mode: 'json' }).$type<number[]>().notNull(),
})

export interface PolicyLine {
  assetClass: AssetClass
  target: number
  lower: number
  upper: number
}

export interface Funding {
  minimumRatio: number
  requiredRatio: number
  discountRate: number
  /** The benefits expected in each year after the last close. */
  benefits: number[]
}

export interface CollateralAgreement {
  counterparty: string
  threshold: number
  minimumTransfer: number
  cash: number
  bonds: { instrumentId: number; quantity: number; haircut: number }[]
}

/** An account without a row has no ledger. */
export const ledgers = sqliteTable('ledgers', {
  accountId: text()
    .primaryKey()
    .references(() => accounts.id, CASCADE),
  currency: text().notNull(),
  firstMonth: text().notNull(),
  lastMonth: text().notNull(),
  policy: text({ mode: 'json' }).$type<PolicyLine[]>().notNull(),
  /** Null for an account without liabilities. */
  funding: text({ mode: 'json' }).$type<Funding>(),
  agreements: text({ mode: 'json' }).$type<CollateralAgreement[]>().notNull(),
  commitments: text({ mode: 'json' }).$type<{ instrumentId: number; amount: number }[]>().notNull(),
})
export type Ledger = typeof ledgers.$inferSelect

/** Positions and cash are not stored: at any date they are sums of these rows. */
export const ledgerEntries = sqliteTable(
  'ledger_entries',
  {
    id: integer().primaryKey(),
    accountId: text()
      .notNull()
      .references(() => ledgers.accountId, CASCADE),
    tradeDate: text().notNull(),
    settlementDate: text().notNull(),
    type: text({ enum: TRANSACTION_TYPES }).notNull(),
    instrumentId: integer().references(() => instruments.id),
    quantity: integer(),
    price: integer(),
    fxRate: real().notNull(),
    costs: integer().notNull(),
    amount: integer().notNull(),
  },
  // Each holds all that a sum needs, in the order that it groups by: turnover by day, and positions by instrument.
  ({ accountId, tradeDate, settlementDate, type, instrumentId, quantity, amount, costs }) => [
    index('ledger_entries_account').on(accountId, tradeDate, type, amount, costs, instrumentId),
    index('ledger_entries_position').on(accountId, instrumentId, type, tradeDate, settlementDate, quantity, amount),
  ],
)
export type LedgerEntry = typeof ledgerEntries.$inferSelect

/** The books as closed each month. Results depend on average cost, so a call would otherwise replay every entry. */
export const ledgerMonths = sqliteTable(
  'ledger_months',
  {
    accountId: text()
      .notNull()
      .references(() => ledgers.accountId, CASCADE),
    month: text().notNull(),
    opening: integer().notNull(),
    inflows: integer().notNull(),
    outflows: integer().notNull(),
    income: integer().notNull(),
    realised: integer().notNull(),
    unrealised: integer().notNull(),
    currencyResult: integer().notNull(),
    managementFee: integer().notNull(),
    tradingCosts: integer().notNull(),
    closing: integer().notNull(),
    benchmarkReturn: real().notNull(),
    liabilities: integer(),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.month] })],
)
export type LedgerMonth = typeof ledgerMonths.$inferSelect
