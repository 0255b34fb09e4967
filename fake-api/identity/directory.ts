import { randomBytes } from 'node:crypto'
import { eq, or } from 'drizzle-orm'
import { brokenRule } from '~shared/password-policy'
import { addresses } from '~shared/paths'
import type { Db } from '~db/database'
import { passwordKey } from '~db/domain/password'
import { type Credentials, credentials } from '~db/schema/identity'
import { type User, users } from '~db/schema/people'
import type { PublicContext } from '~fake/world/context'
import { notAuthorized, PoolError } from './errors'

export interface PoolUser {
  user: User
  credentials: Credentials
}

/** By e-mail address, in any letter case, or by id. */
export function lookUpPoolUser(db: Db, username: string): PoolUser | undefined {
  return db
    .select({ user: users, credentials })
    .from(users)
    .innerJoin(credentials, eq(credentials.userId, users.id))
    .where(or(eq(users.email, username.toLowerCase()), eq(users.id, username)))
    .get()
}

/** Refuses a user who is unknown or disabled. */
export function findPoolUser(db: Db, username: string): PoolUser {
  const row = lookUpPoolUser(db, username)
  if (!row) throw new PoolError('UserNotFoundException', 'User does not exist.')
  if (!row.user.enabled) throw notAuthorized('User is disabled.')
  return row
}

export function isPasswordOf({ userId, salt, passwordKey: key }: Credentials, password: string): boolean {
  return passwordKey(userId, password, salt) === key
}

/** The policy, with a history of one password. */
export function checkNewPassword(current: Credentials, password: string): void {
  const rule = brokenRule(password)
  if (rule) throw new PoolError('InvalidPasswordException', `Password did not conform with policy: ${rule.refusal}`)
  if (isPasswordOf(current, password))
    throw new PoolError('PasswordHistoryPolicyViolationException', 'Password has previously been used')
}

/** Also lifts a lockout. */
export function storePassword(
  { db, clock }: Pick<PublicContext, 'db' | 'clock'>,
  userId: string,
  password: string,
  status: Credentials['status'] = 'CONFIRMED',
): void {
  const salt = randomBytes(16).toString('hex')
  const isOwnChoice = status === 'CONFIRMED'
  const values = {
    salt,
    passwordKey: passwordKey(userId, password, salt),
    status,
    passwordUpdatedAt: isOwnChoice ? clock.instant() : null,
    invitedAt: isOwnChoice ? null : clock.instant(),
    updateUnreported: isOwnChoice,
    failedAttempts: 0,
  }
  db.insert(credentials)
    .values({ userId, ...values })
    .onConflictDoUpdate({ target: credentials.userId, set: values })
    .run()
}

/** As Cognito's AdminCreateUser: the user gets a temporary password by mail, and must replace it within seven days. */
export function inviteToPool(context: Pick<PublicContext, 'db' | 'clock' | 'mail' | 'portalLink'>, user: User): void {
  const password = `Tmp-${randomBytes(5).toString('hex')}-7`
  storePassword(context, user.id, password, 'FORCE_CHANGE_PASSWORD')
  context.mail.send({
    to: user.email,
    subject: 'Your access to the client portal',
    text: `Dear ${user.givenName},\n\nYou can now sign in at ${context.portalLink(addresses.login)}\n\nUsername: ${user.email}\nTemporary password: ${password}\n\nIt is valid for seven days. You will be asked to choose your own password.`,
  })
}
