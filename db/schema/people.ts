import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { type Region, REGIONS } from '~contract/common'
import { WIDGET_CODES } from '~contract/widgets'
import { CASCADE, flag, SET_NULL } from '../columns'

export const users = sqliteTable('users', {
  id: text().primaryKey(),
  email: text().notNull().unique(),
  givenName: text().notNull(),
  middleName: text(),
  familyName: text().notNull(),
  phone: text(),
  jobTitle: text(),
  enabled: flag(true),
  isInternal: flag(),
  isAdmin: flag(),
  isContributor: flag(),
  isAltis: flag(),
  /** Where an internal user works. A client's regions are those of their accounts. */
  regions: text({ mode: 'json' }).$type<Region[]>().notNull().default([]),
  /** The region of the account that they lost last. It places a client who has none left. */
  lastRegion: text({ enum: REGIONS }),
  /** An image, in base64. */
  avatar: text(),
  salesforceId: text(),
  createdAt: text().notNull(),
  lastSignInAt: text(),
})
export type User = typeof users.$inferSelect

export const accounts = sqliteTable('accounts', {
  id: text().primaryKey(),
  name: text().notNull(),
  mandateCode: text().notNull().unique(),
  service: text().notNull(),
  portfolioId: text().notNull(),
  /** The client segment, such as 'Pension fund'. */
  accountType: text().notNull(),
  region: text({ enum: REGIONS }).notNull(),
  country: text().notNull(),
  /** An image, in base64. */
  logo: text(),
  salesforceId: text(),
  relationshipManagerId: text().references(() => users.id, SET_NULL),
  createdAt: text().notNull(),
})
export type Account = typeof accounts.$inferSelect

export const memberships = sqliteTable(
  'memberships',
  {
    userId: text()
      .notNull()
      .references(() => users.id, CASCADE),
    accountId: text()
      .notNull()
      .references(() => accounts.id, CASCADE),
    role: text({ enum: ['General', 'Financial'] })
      .notNull()
      .default('General'),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.accountId] }),
    index('memberships_account').on(table.accountId),
  ],
)

/** A widget without a row has the settings of `defaultWidgetRow`. */
export const accountWidgets = sqliteTable(
  'account_widgets',
  {
    accountId: text()
      .notNull()
      .references(() => accounts.id, CASCADE),
    widgetCode: text({ enum: WIDGET_CODES }).notNull(),
    enabled: flag(),
    internalOnly: flag(),
    isFinancial: flag(),
    widgetProperty: text(),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.widgetCode] })],
)

export const activity = sqliteTable(
  'activity',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    accountId: text()
      .notNull()
      .references(() => accounts.id, CASCADE),
    /** Name and address are copied, so that the log outlives the user. */
    userName: text().notNull(),
    userEmail: text().notNull(),
    kind: text({ enum: ['SIGN_IN', 'DOWNLOAD', 'SUBMISSION', 'STAFF_CHANGE'] }).notNull(),
    description: text().notNull(),
    occurredAt: text().notNull(),
  },
  (table) => [index('activity_account').on(table.accountId, table.occurredAt)],
)

/** A user without a row has these defaults. */
export const notificationSettings = sqliteTable('notification_settings', {
  userId: text()
    .primaryKey()
    .references(() => users.id, CASCADE),
  instantUpdates: flag(true),
  monthlyUpdates: flag(true),
  documentNotifications: flag(true),
  fundNotifications: flag(true),
  fundFactsheets: flag(true),
  fundCommentaries: flag(true),
  fundReports: flag(true),
  fundLegalDocuments: flag(true),
})
