import { randomBytes } from 'node:crypto'
import { eq, or } from 'drizzle-orm'
import type { Db } from '../../db/database'
import { passwordKey } from '../../db/password'
import { credentials } from '../../db/schema/identity'
import { type User, users } from '../../db/schema/people'
import type { PublicContext } from '../context'
import { PoolError } from './errors'

type Credentials = typeof credentials.$inferSelect

/** By e-mail address, in any letter case, or by id. */
export function findPoolUser(db: Db, username: string): { user: User; credentials: Credentials } {
  const row = db
    .select({ user: users, credentials })
    .from(users)
    .innerJoin(credentials, eq(credentials.userId, users.id))
    .where(or(eq(users.email, username.toLowerCase()), eq(users.id, username)))
    .get()
  if (!row) throw new PoolError('UserNotFoundException', 'User does not exist.')
  return row
}

export function storePassword(
  { db, clock }: Pick<PublicContext, 'db' | 'clock'>,
  userId: string,
  password: string,
  status: Credentials['status'] = 'CONFIRMED',
): void {
  const salt = randomBytes(16).toString('hex')
  const passwordUpdatedAt = status === 'CONFIRMED' ? clock.instant() : null
  const values = { salt, passwordKey: passwordKey(userId, password, salt), status, passwordUpdatedAt }
  db.insert(credentials)
    .values({ userId, ...values })
    .onConflictDoUpdate({ target: credentials.userId, set: values })
    .run()
}

/** As Cognito's AdminCreateUser: the user gets a temporary password by mail, and must replace it at first sign-in. */
export function inviteToPool(context: Pick<PublicContext, 'db' | 'clock' | 'mail' | 'portalLink'>, user: User): void {
  const password = `Tmp-${randomBytes(5).toString('hex')}-7`
  storePassword(context, user.id, password, 'FORCE_CHANGE_PASSWORD')
  context.mail.send({
    to: user.email,
    subject: 'Your access to the client portal',
    text: `Dear ${user.givenName},\n\nYou can now sign in at ${context.portalLink('/login')}\n\nUsername: ${user.email}\nTemporary password: ${password}\n\nYou will be asked to choose your own password.`,
  })
}
