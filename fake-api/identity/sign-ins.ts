import { eq } from 'drizzle-orm'
import { DAY_MS } from '../../db/domain/dates'
import { POOL_SCOPE, signIns } from '../../db/schema/identity'
import { findPoolUser, type PoolUser } from './directory'
import { notAuthorized } from './errors'
import { msSince } from './expiry'
import type { Pool } from './pool'
import { signTokens, type Tokens, verifyToken } from './tokens'

const REFRESH_LIFETIME_MS = 30 * DAY_MS

/** New ID and access tokens. The refresh token stays as it is. */
export async function refreshSignIn(pool: Pool, refreshToken: string): Promise<Omit<Tokens, 'refreshToken'>> {
  const { db, clock } = pool.sandbox
  const signIn = db.select().from(signIns).where(eq(signIns.refreshToken, refreshToken)).get()
  if (!signIn) throw notAuthorized('Invalid Refresh Token')
  if (signIn.revoked) throw notAuthorized('Refresh Token has been revoked')
  if (msSince(clock, signIn.signedInAt) > REFRESH_LIFETIME_MS) throw notAuthorized('Refresh Token has expired')
  const { idToken, accessToken } = await signTokens(pool, findPoolUser(db, signIn.userId).user, signIn)
  return { idToken, accessToken }
}

export async function userOfAccessToken({ sandbox }: Pool, accessToken: string): Promise<PoolUser> {
  const claims = await verifyToken(sandbox, accessToken, 'access')
  if (claims === 'expired') throw notAuthorized('Access Token has expired')
  if (claims === 'invalid') throw notAuthorized('Invalid Access Token')
  const poolUser = findPoolUser(sandbox.db, claims.sub)
  const signIn = sandbox.db.select().from(signIns).where(eq(signIns.id, claims.origin_jti)).get()
  if (!signIn || signIn.revoked) throw notAuthorized('Access Token has been revoked')
  if (!signIn.scope.split(' ').includes(POOL_SCOPE)) throw notAuthorized('Access Token does not have required scopes')
  return poolUser
}
