import { eq, sql } from 'drizzle-orm'
import { preparedOnce } from '../../db/queries'
import { type User, users } from '../../db/schema/people'
import { ApiError } from '../errors'
import { verifyToken } from '../identity/tokens'
import type { Sandbox } from '../workbench/sandbox'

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

/** As API Gateway's authorizer: the ID token only, which passes until it expires, even after a global sign-out. */
export async function authenticate(sandbox: Sandbox, authorization: string | undefined): Promise<User> {
  const claims = await verifyToken(sandbox, rawToken(authorization), 'id')
  if (claims === 'expired') throw new ApiError(401, 'The incoming token has expired')
  const user = claims === 'invalid' ? undefined : userById(sandbox.db).get({ id: claims.sub })
  if (!user?.enabled) throw new ApiError(401, 'Unauthorized')
  return user
}
