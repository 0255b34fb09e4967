import * as z from 'zod'
import { validate } from '../../errors'
import { findPoolUser } from '../directory'
import { notAuthorized } from '../errors'
import type { Pool } from '../pool'
import { passwordClaim } from '../srp'
import { startSignIn } from '../tokens'
import { authenticationResult } from './authentication-result'

const request = z.object({
  ChallengeName: z.literal('PASSWORD_VERIFIER'),
  ChallengeResponses: z.object({
    PASSWORD_CLAIM_SECRET_BLOCK: z.string(),
    PASSWORD_CLAIM_SIGNATURE: z.string(),
    TIMESTAMP: z.string(),
  }),
})

export async function respondToAuthChallenge(pool: Pool, body: unknown): Promise<object> {
  const answer = validate(request, body).ChallengeResponses
  const { userId, key } = pool.sandbox.challenges.take(answer.PASSWORD_CLAIM_SECRET_BLOCK)
  if (
    answer.PASSWORD_CLAIM_SIGNATURE !== passwordClaim(key, userId, answer.PASSWORD_CLAIM_SECRET_BLOCK, answer.TIMESTAMP)
  ) {
    throw notAuthorized('Incorrect username or password.')
  }
  return authenticationResult(await startSignIn(pool, findPoolUser(pool.sandbox.db, userId).user))
}
