import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { FACTORS } from '~contract/second-factors'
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
  /** When a temporary password was sent. Without it, that password does not expire. */
  invitedAt: text(),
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
  /** Its user was disabled, which ends the ID token as well. */
  cutOff: flag(),
  deviceKey: text(),
  /** The identity provider, for single sign-on. */
  provider: text(),
})
export type SignIn = typeof signIns.$inferSelect

/** Refresh tokens that rotation has replaced. */
export const replacedTokens = sqliteTable('replaced_tokens', {
  token: text().primaryKey(),
  signInId: text()
    .notNull()
    .references(() => signIns.id, CASCADE),
  replacedAt: text().notNull(),
})

/** Which second factors a user has switched on. A user without a row has none. */
export const secondFactors = sqliteTable('second_factors', {
  userId: text()
    .primaryKey()
    .references(() => users.id, CASCADE),
  app: flag(),
  sms: flag(),
  email: flag(),
  preferred: text({ enum: FACTORS }),
  /** The key of the user's authenticator app, in base 32, and that of one which is still to be verified. */
  appSecret: text(),
  pendingAppSecret: text(),
  /** The 30-second step of the last code that was accepted. No code up to it works again. */
  lastAppStep: integer().notNull().default(0),
  /** Wrong codes in a row. */
  failedAttempts: integer().notNull().default(0),
  lastFailedAt: text(),
})
export type SecondFactors = typeof secondFactors.$inferSelect

export const devices = sqliteTable('devices', {
  key: text().primaryKey(),
  userId: text()
    .notNull()
    .references(() => users.id, CASCADE),
  name: text().notNull().default(''),
  /** For SRP, in hex. Null until the device is confirmed. */
  salt: text(),
  verifier: text(),
  remembered: flag(),
  createdAt: text().notNull(),
  lastUsedAt: text().notNull(),
})
export type Device = typeof devices.$inferSelect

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
  provider: text(),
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
  provider: text(),
  expiresAt: text().notNull(),
})
