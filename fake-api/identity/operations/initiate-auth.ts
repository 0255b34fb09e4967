import { eq } from 'drizzle-orm'
import * as z from 'zod'
import { DAY_MS } from '../../../db/dates'
import { signIns } from '../../../db/schema/identity'
import { validate } from '../../errors'
import { findPoolUser } from '../directory'
import { notAuthorized, PoolError } from '../errors'
import type { Pool } from '../pool'
import { agreeKey, isDegenerate, toInteger } from '../srp'
import { signTokens } from '../tokens'
import { authenticationResult } from './authentication-result'

const REFRESH_LIFETIME_MS = 30 * DAY_MS

const request = z.discriminatedUnion('AuthFlow', [
  z.object({
    AuthFlow: z.literal('USER_SRP_AUTH'),
    AuthParameters: z.object({ USERNAME: z.string(), SRP_A: z.hex().min(1).max(1024) }),
  }),
  z.object({ AuthFlow: z.literal('REFRESH_TOKEN_AUTH'), AuthParameters: z.object({ REFRESH_TOKEN: z.string() }) }),
])

function startSrp({ sandbox }: Pool, username: string, A: bigint): object {
  if (isDegenerate(A)) throw new PoolError('InvalidParameterException', 'SRP_A mod N cannot be 0.')
  const { user, credentials } = findPoolUser(sandbox.db, username)
  if (!user.enabled) throw notAuthorized('User is disabled.')
  const { B, key } = agreeKey(A, credentials.passwordKey)
  return {
    ChallengeName: 'PASSWORD_VERIFIER',
    ChallengeParameters: {
      USERNAME: user.id,
      USER_ID_FOR_SRP: user.id,
      SALT: credentials.salt,
      SRP_B: B.toString(16),
      SECRET_BLOCK: sandbox.challenges.issue({ userId: user.id, key }),
    },
  }
}

async function refresh(pool: Pool, refreshToken: string): Promise<object> {
  const { db, clock } = pool.sandbox
  const signIn = db.select().from(signIns).where(eq(signIns.refreshToken, refreshToken)).get()
  if (!signIn) throw notAuthorized('Invalid Refresh Token')
  if (signIn.revoked) throw notAuthorized('Refresh Token has been revoked')
  if (clock.now().getTime() - Date.parse(signIn.signedInAt) > REFRESH_LIFETIME_MS)
    throw notAuthorized('Refresh Token has expired')
  const { user } = findPoolUser(db, signIn.userId)
  if (!user.enabled) throw notAuthorized('User is disabled.')
  return authenticationResult({ ...(await signTokens(pool, user, signIn)), refreshToken: undefined })
}

export function initiateAuth(pool: Pool, body: unknown): object | Promise<object> {
  const { AuthFlow, AuthParameters } = validate(request, body)
  return AuthFlow === 'USER_SRP_AUTH'
    ? startSrp(pool, AuthParameters.USERNAME, toInteger(AuthParameters.SRP_A))
    : refresh(pool, AuthParameters.REFRESH_TOKEN)
}
