import { primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { CASCADE, flag } from '../columns'
import { accounts, users } from './people'

/** An account has at most one ongoing process. */
export const processes = sqliteTable('processes', {
  accountId: text()
    .primaryKey()
    .references(() => accounts.id, CASCADE),
  type: text({ enum: ['onboarding', 'transition', 'other'] }).notNull(),
  generalGoal: text().notNull(),
  updatedAt: text().notNull(),
})

export const workstreams = sqliteTable(
  'workstreams',
  {
    accountId: text()
      .notNull()
      .references(() => processes.accountId, CASCADE),
    type: text({ enum: ['legal', 'operational'] }).notNull(),
    active: flag(true),
    title: text().notNull(),
    description: text().notNull(),
    startDate: text(),
    endDate: text(),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.type] })],
)

export const dealCaptains = sqliteTable(
  'deal_captains',
  {
    accountId: text()
      .notNull()
      .references(() => processes.accountId, CASCADE),
    userId: text()
      .notNull()
      .references(() => users.id, CASCADE),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.userId] })],
)
