import * as z from 'zod'
import { validate } from '../../world/errors'
import { type Challenge, staleChallenge } from '../challenges'
import { checkPolicy, findPoolUser, type PoolUser, storePassword } from '../directory'
import { notAuthorized } from '../errors'
import { judgePassword } from '../lockout'
import type { Pool } from '../pool'
import { passwordClaim } from '../srp'
import { startSignIn } from '../tokens'
import { afterPassword } from './after-password'
import { authenticationResult } from './authentication-result'
import { checkClient, newPassword, shortText, unsupported } from './fields'

const request = z.object({ ChallengeName: shortText })
const verifierAnswer = z.object({
  ChallengeResponses: z.object({
    PASSWORD_CLAIM_SECRET_BLOCK: shortText,
    PASSWORD_CLAIM_SIGNATURE: shortText,
    TIMESTAMP: shortText,
  }),
})
const newPasswordAnswer = z.object({
  Session: shortText,
  ChallengeResponses: z.looseObject({ NEW_PASSWORD: newPassword }),
})

function challengedUser({ sandbox }: Pool, { userId, salt }: Challenge): PoolUser {
  const poolUser = findPoolUser(sandbox.db, userId)
  if (poolUser.credentials.salt !== salt) throw staleChallenge()
  return poolUser
}

function verifyPassword(pool: Pool, { ChallengeResponses: answer }: z.output<typeof verifierAnswer>): Promise<object> {
  const challenge = pool.sandbox.challenges.take('PASSWORD_VERIFIER', answer.PASSWORD_CLAIM_SECRET_BLOCK)
  const poolUser = challengedUser(pool, challenge)
  const expected = passwordClaim(challenge.key, challenge.userId, answer.PASSWORD_CLAIM_SECRET_BLOCK, answer.TIMESTAMP)
  judgePassword(pool.sandbox, poolUser.credentials, answer.PASSWORD_CLAIM_SIGNATURE === expected)
  return afterPassword(pool, poolUser)
}

async function setFirstPassword(
  pool: Pool,
  { Session, ChallengeResponses: answer }: z.output<typeof newPasswordAnswer>,
): Promise<object> {
  // These come before the session is spent, so that the user can correct them.
  if ('userAttributes.email_verified' in answer)
    throw notAuthorized('Cannot modify the non-mutable attribute email_verified')
  if ('userAttributes.email' in answer) throw notAuthorized('Cannot modify an already provided email')
  checkPolicy(answer.NEW_PASSWORD)
  const { user } = challengedUser(pool, pool.sandbox.challenges.take('NEW_PASSWORD_REQUIRED', Session))
  storePassword(pool.sandbox, user.id, answer.NEW_PASSWORD)
  return authenticationResult(await startSignIn(pool, user))
}

export function respondToAuthChallenge(pool: Pool, body: unknown): Promise<object> {
  checkClient(pool, body)
  const { ChallengeName } = validate(request, body)
  if (ChallengeName === 'PASSWORD_VERIFIER') return verifyPassword(pool, validate(verifierAnswer, body))
  if (ChallengeName === 'NEW_PASSWORD_REQUIRED') return setFirstPassword(pool, validate(newPasswordAnswer, body))
  throw unsupported(`the challenge ${ChallengeName}`)
}
