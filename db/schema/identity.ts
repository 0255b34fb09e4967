import { sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { CASCADE, flag } from '../columns'
import { users } from './people'

export const credentials = sqliteTable('credentials', {
  userId: text()
    .primaryKey()
    .references(() => users.id, CASCADE),
  salt: text().notNull(),
  passwordKey: text().notNull(),
  status: text({ enum: ['CONFIRMED', 'FORCE_CHANGE_PASSWORD', 'RESET_REQUIRED'] }).notNull(),
  passwordUpdatedAt: text(),
})

/** One row for each sign-in; its id is the tokens' `origin_jti`. */
export const signIns = sqliteTable('sign_ins', {
  id: text().primaryKey(),
  userId: text()
    .notNull()
    .references(() => users.id, CASCADE),
  refreshToken: text().notNull().unique(),
  signedInAt: text().notNull(),
  revoked: flag(),
})
export type SignIn = typeof signIns.$inferSelect
