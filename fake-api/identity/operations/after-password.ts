import type { PoolUser } from '../directory'
import { PoolError } from '../errors'
import type { Pool } from '../pool'
import { startSignIn, userAttributes } from '../tokens'
import { authenticationResult } from './authentication-result'

/** What a right password leads to: tokens, unless the password must be replaced first. */
export async function afterPassword(pool: Pool, { user, credentials }: PoolUser): Promise<object> {
  const { sandbox } = pool
  if (credentials.status === 'CONFIRMED') return authenticationResult(await startSignIn(pool, user))
  if (credentials.status === 'RESET_REQUIRED')
    throw new PoolError('PasswordResetRequiredException', 'Password reset required for the user')
  const name = 'NEW_PASSWORD_REQUIRED'
  return {
    ChallengeName: name,
    Session: sandbox.challenges.issue({ name, userId: user.id, salt: credentials.salt }),
    ChallengeParameters: {
      USER_ID_FOR_SRP: user.id,
      requiredAttributes: '[]',
      userAttributes: JSON.stringify({ ...userAttributes(sandbox, user), email_verified: 'true' }),
    },
  }
}
