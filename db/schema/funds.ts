import { index, integer, primaryKey, real, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { FUND_DOCUMENT_TYPES, type fundDetails, type sfdrInfo as sfdrInfoSchema } from '~contract/funds'
import type { Full } from '~contract/read'
import { CASCADE, flag } from '../columns'
import { files } from './files'
import { accounts, users } from './people'

export type Opinion = Pick<
  Full<typeof fundDetails>,
  'opinion' | 'opinionDate' | 'subscores' | 'strengths' | 'weaknesses'
>
/** Weights in basis points, by lookthrough type and then by name. */
export type Exposures = Record<string, Record<string, number>>

/** Every stored series is monthly, oldest first, and ends at its benchmark's `lastMonth`. */
export const benchmarks = sqliteTable('benchmarks', {
  name: text().primaryKey(),
  lastMonth: text().notNull(),
  returns: text({ mode: 'json' }).$type<number[]>().notNull(),
  riskFree: text({ mode: 'json' }).$type<number[]>().notNull(),
})
export type Benchmark = typeof benchmarks.$inferSelect

export const funds = sqliteTable('funds', {
  subFundUPI: text().primaryKey(),
  fundName: text().notNull(),
  assetClass: text().notNull(),
  category: text().notNull(),
  subCategory: text().notNull(),
  leadPortfolioManager: text().notNull(),
  benchmark: text()
    .notNull()
    .references(() => benchmarks.name),
  score: real().notNull(),
  objective: text().notNull(),
  sfdrInfo: text({ mode: 'json' }).$type<Full<typeof sfdrInfoSchema>>().notNull(),
  exposures: text({ mode: 'json' }).$type<Exposures>().notNull(),
  review: text({ mode: 'json' }).$type<Opinion>().notNull(),
})
export type FundRecord = typeof funds.$inferSelect

/** Amounts are in the minor unit of the share class's currency. */
export const shareClasses = sqliteTable(
  'share_classes',
  {
    isin: text().primaryKey(),
    subFundUPI: text()
      .notNull()
      .references(() => funds.subFundUPI),
    shareClass: text().notNull(),
    /** The folded name, share class and ISIN. Lists also sort by it. */
    searchText: text().notNull(),
    currency: text().notNull(),
    isHedged: flag(),
    distributesIncome: flag(),
    launchDate: text().notNull(),
    ongoingCharges: real().notNull(),
    navDate: text().notNull(),
    nav: integer().notNull(),
    oneYearHighNav: integer().notNull(),
    oneYearLowNav: integer().notNull(),
    lastDividend: text({ mode: 'json' }).$type<Full<typeof fundDetails>['lastDividend']>(),
    /** Follows from the returns. It is stored so that a list need not read them. */
    ytd: real(),
    shareClassTotalNetAssets: integer().notNull(),
    aum: integer().notNull(),
    /** Null when it is not on the wholesale masterlist. */
    masterlistStatus: text({ enum: ['Approved', 'Under review', 'Soft closed'] }),
  },
  (table) => [index('share_classes_search').on(table.searchText)],
)
export type ShareClassRecord = typeof shareClasses.$inferSelect

export const shareClassReturns = sqliteTable('share_class_returns', {
  isin: text()
    .primaryKey()
    .references(() => shareClasses.isin),
  returns: text({ mode: 'json' }).$type<number[]>().notNull(),
})

/** The newest edition of each type. */
export const fundDocuments = sqliteTable(
  'fund_documents',
  {
    fileId: text()
      .primaryKey()
      .references(() => files.id),
    subFundUPI: text()
      .notNull()
      .references(() => funds.subFundUPI),
    /** Null when it covers every share class of the fund. */
    isin: text().references(() => shareClasses.isin),
    documentType: text({ enum: FUND_DOCUMENT_TYPES }).notNull(),
    categoryName: text().notNull(),
    totalCount: integer().notNull(),
    publicationDate: text().notNull(),
  },
  (table) => [index('fund_documents_fund').on(table.subFundUPI)],
)

/** Shared by everyone in the account. */
export const myFunds = sqliteTable(
  'my_funds',
  {
    accountId: text()
      .notNull()
      .references(() => accounts.id, CASCADE),
    isin: text()
      .notNull()
      .references(() => shareClasses.isin),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.isin] })],
)

/** Each user has a watchlist in each of their accounts. */
export const fundFavourites = sqliteTable(
  'fund_favourites',
  {
    userId: text()
      .notNull()
      .references(() => users.id, CASCADE),
    accountId: text()
      .notNull()
      .references(() => accounts.id, CASCADE),
    isin: text()
      .notNull()
      .references(() => shareClasses.isin),
  },
  (table) => [primaryKey({ columns: [table.userId, table.accountId, table.isin] })],
)
