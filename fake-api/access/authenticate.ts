import { eq, sql } from 'drizzle-orm'
import { SECOND_MS } from '../../db/domain/dates'
import { preparedOnce } from '../../db/queries'
import { type User, users } from '../../db/schema/people'
import { ApiError } from '../world/errors'
import { type VerifiedClaims, verifyToken } from '../identity/tokens'
import type { World } from '../world/world'

type IdClaims = VerifiedClaims & { exp: number }

const TOKENS_KEPT = 200
const verifiedTokens = new WeakMap<World, Map<string, IdClaims>>()

const userById = preparedOnce((db) =>
  db
    .select()
    .from(users)
    .where(eq(users.id, sql.placeholder('id')))
    .prepare(),
)

export function rawToken(authorization: string | undefined): string {
  return (authorization ?? '').replace(/^Bearer\s+/i, '')
}

/** A signature costs more to check than most calls do to answer, so each is checked once. Expiry is checked always. */
async function claimsOf(sandbox: World, token: string): Promise<IdClaims> {
  const verified = verifiedTokens.get(sandbox) ?? new Map<string, IdClaims>()
  const known = verified.get(token)
  if (known && sandbox.clock.now().getTime() < known.exp * SECOND_MS) return known
  const claims = await verifyToken(sandbox, token, 'id')
  if (claims === 'expired') throw new ApiError(401, 'The incoming token has expired')
  if (claims === 'invalid') throw new ApiError(401, 'Unauthorized')
  if (verified.size >= TOKENS_KEPT) verified.clear()
  verifiedTokens.set(sandbox, verified.set(token, claims as IdClaims))
  return claims as IdClaims
}

/** As API Gateway's authorizer: the ID token only, which passes until it expires, even after a global sign-out. */
export async function authenticate(sandbox: World, authorization: string | undefined): Promise<User> {
  const { sub } = await claimsOf(sandbox, rawToken(authorization))
  const user = userById(sandbox.db).get({ id: sub })
  if (!user?.enabled) throw new ApiError(401, 'Unauthorized')
  return user
}
