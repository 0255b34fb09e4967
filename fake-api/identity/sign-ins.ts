import { and, eq, sql } from 'drizzle-orm'
import type { Db } from '~db/database'
import { DAY_MS, SECOND_MS } from '~db/domain/dates'
import { preparedOnce } from '~db/queries'
import { hostedSessions, POOL_SCOPE, replacedTokens, type SignIn, signIns } from '~db/schema/identity'
import { confirmedDevices } from './devices'
import { findPoolUser, type PoolUser } from './directory'
import { notAuthorized, PoolError } from './errors'
import { msSince } from './expiry'
import type { Pool, PoolWorld } from './pool'
import { newRefreshToken, type RenewedTokens, signTokens, verifyToken } from './tokens'

const REFRESH_LIFETIME_MS = 30 * DAY_MS

/** The sign-in that has this refresh token, or had it until `replacedAt`. */
export function signInOf(db: Db, refreshToken: string): (SignIn & { replacedAt?: string }) | undefined {
  const replaced = db.select().from(replacedTokens).where(eq(replacedTokens.token, refreshToken)).get()
  const isIt = replaced ? eq(signIns.id, replaced.signInId) : eq(signIns.refreshToken, refreshToken)
  const signIn = db.select().from(signIns).where(isIt).get()
  return signIn && { ...signIn, replacedAt: replaced?.replacedAt }
}

/** Tokens that were issued to a device are renewed only for it, and only while the pool knows it. */
function isOnItsDevice(world: PoolWorld, { userId, deviceKey }: SignIn, sentKey?: string | null): boolean {
  if (!deviceKey || !world.settings.pool.rememberDevices) return true
  return sentKey === deviceKey && confirmedDevices(world, userId).some(({ key }) => key === deviceKey)
}

/** The new token expires when the first one would have. */
function rotate({ db, clock }: PoolWorld, { id, refreshToken: token }: SignIn): string {
  const refreshToken = newRefreshToken()
  db.insert(replacedTokens).values({ token, signInId: id, replacedAt: clock.instant() }).run()
  db.update(signIns).set({ refreshToken }).where(eq(signIns.id, id)).run()
  return refreshToken
}

export async function refreshSignIn(pool: Pool, token: string, deviceKey?: string | null): Promise<RenewedTokens> {
  const { world } = pool
  const { db, clock } = world
  const { rotateRefreshTokens, refreshGraceSeconds = 0 } = world.settings.pool
  const signIn = signInOf(db, token)
  if (!signIn || !isOnItsDevice(world, signIn, deviceKey)) throw notAuthorized('Invalid Refresh Token')
  if (signIn.revoked) throw notAuthorized('Refresh Token has been revoked')
  if (msSince(clock, signIn.signedInAt) > REFRESH_LIFETIME_MS) throw notAuthorized('Refresh Token has expired')
  if (signIn.replacedAt && msSince(clock, signIn.replacedAt) >= refreshGraceSeconds * SECOND_MS)
    throw new PoolError('RefreshTokenReuseException', 'Refresh token reuse detected')
  const { user } = findPoolUser(db, signIn.userId)
  const refreshToken = rotateRefreshTokens ? rotate(world, signIn) : undefined
  return { ...(await signTokens(pool, user, signIn)), refreshToken }
}

/** For disabling a user. Enabling them again brings nothing back: no token, and no hosted sign-in. */
export function cutOffSignIns(db: Db, userId: string): void {
  db.update(signIns).set({ revoked: true, cutOff: true }).where(eq(signIns.userId, userId)).run()
  db.delete(hostedSessions).where(eq(hostedSessions.userId, userId)).run()
}

const cutOffSignIn = preparedOnce((db) =>
  db
    .select({ id: signIns.id })
    .from(signIns)
    .where(and(eq(signIns.id, sql.placeholder('id')), eq(signIns.cutOff, true)))
    .prepare(),
)

export const isCutOff = (db: Db, signInId: string): boolean => cutOffSignIn(db).get({ id: signInId }) !== undefined

export async function userOfAccessToken({ world }: Pool, accessToken: string): Promise<PoolUser> {
  const claims = await verifyToken(world, accessToken, 'access')
  if (claims === 'expired') throw notAuthorized('Access Token has expired')
  if (claims === 'invalid') throw notAuthorized('Invalid Access Token')
  const poolUser = findPoolUser(world.db, claims.sub)
  const signIn = world.db.select().from(signIns).where(eq(signIns.id, claims.origin_jti)).get()
  if (!signIn || signIn.revoked) throw notAuthorized('Access Token has been revoked')
  if (!signIn.scope.split(' ').includes(POOL_SCOPE)) throw notAuthorized('Access Token does not have required scopes')
  return poolUser
}
