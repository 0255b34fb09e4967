import { eq, sql } from 'drizzle-orm'
import { SECOND_MS } from '~db/domain/dates'
import { preparedOnce } from '~db/queries'
import { type User, users } from '~db/schema/people'
import { ApiError } from '~fake/world/errors'
import { isCutOff } from '~fake/identity/sign-ins'
import { type VerifiedClaims, verifyToken } from '~fake/identity/tokens'
import { isAhead } from '~fake/world/time-tolerance'
import type { World } from '~fake/world/world'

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

/** A reset can turn the clock back. A token from before it would otherwise last until that day comes again. */
export function isFromLaterTime({ clock }: World, { iat = 0 }: VerifiedClaims & { iat?: number }): boolean {
  return isAhead(iat * SECOND_MS, clock.now().getTime())
}

/** As API Gateway's authorizer: the ID token only, which passes until it expires, even after a global sign-out. */
export async function authenticate(world: World, authorization: string | undefined): Promise<User> {
  const claims = await verifyToken(world, rawToken(authorization), 'id')
  if (claims === 'expired') throw new ApiError(401, 'The incoming token has expired')
  if (claims === 'invalid' || isFromLaterTime(world, claims)) throw new ApiError(401, 'Unauthorized')
  const user = userById(world.db).get({ id: claims.sub })
  if (!user?.enabled || isCutOff(world.db, claims.origin_jti)) throw new ApiError(401, 'Unauthorized')
  return user
}
