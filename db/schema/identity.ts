import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { CASCADE, flag } from '../columns'
import { users } from './people'

/** The scope that user pool operations need, and that a sign-in with a password always has. */
export const POOL_SCOPE = 'aws.cognito.signin.user.admin'

export const credentials = sqliteTable('credentials', {
  userId: text()
    .primaryKey()
    .references(() => users.id, CASCADE),
  salt: text().notNull(),
  passwordKey: text().notNull(),
  status: text({ enum: ['CONFIRMED', 'FORCE_CHANGE_PASSWORD', 'RESET_REQUIRED'] }).notNull(),
  passwordUpdatedAt: text(),
  /** The password has changed, and the portal has not reported that yet. */
  updateUnreported: flag(),
  /** Replaces the 90 days that a password lasts. */
  maxLoginDays: integer(),
  /** Wrong passwords in a row. */
  failedAttempts: integer().notNull().default(0),
  lastFailedAt: text(),
})
export type Credentials = typeof credentials.$inferSelect

/** One row for each sign-in; its id is the tokens' `origin_jti`. */
export const signIns = sqliteTable('sign_ins', {
  id: text().primaryKey(),
  userId: text()
    .notNull()
    .references(() => users.id, CASCADE),
  refreshToken: text().notNull().unique(),
  scope: text().notNull().default(POOL_SCOPE),
  signedInAt: text().notNull(),
  revoked: flag(),
})
export type SignIn = typeof signIns.$inferSelect

/** A user's latest password reset code, and how often they asked or guessed in the hour from `countedFrom`. */
export const resetCodes = sqliteTable('reset_codes', {
  userId: text()
    .primaryKey()
    .references(() => users.id, CASCADE),
  code: text().notNull(),
  expiresAt: text().notNull(),
  countedFrom: text().notNull(),
  requests: integer().notNull(),
  wrongGuesses: integer().notNull(),
})

/** A browser that is signed in at the hosted page. The id is its cookie. */
export const hostedSessions = sqliteTable('hosted_sessions', {
  id: text().primaryKey(),
  userId: text()
    .notNull()
    .references(() => users.id, CASCADE),
  expiresAt: text().notNull(),
})

export const authorizationCodes = sqliteTable('authorization_codes', {
  code: text().primaryKey(),
  userId: text()
    .notNull()
    .references(() => users.id, CASCADE),
  redirectUri: text().notNull(),
  scope: text().notNull(),
  codeChallenge: text(),
  expiresAt: text().notNull(),
})
