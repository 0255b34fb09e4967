import * as z from 'zod'
import { factorOf } from '~contract/second-factors'
import { validate } from '~fake/world/errors'
import { staleChallenge } from '../challenges'
import { notAuthorized } from '../errors'
import type { Pool, PoolWorld } from '../pool'
import { setFirstPassword } from '../steps/password'
import type { Progress } from '../steps/progress'
import { askDeviceProof, proveDevice, provePassword } from '../steps/proofs'
import { finishEnrolment, answerCode, chooseFactor } from '../steps/second-factor'
import { replyTo } from './authentication-result'
import { checkClient, deviceKey, newPassword, shortText, srpValue, unsupported } from './fields'

const request = z.object({ ChallengeName: shortText, ChallengeResponses: z.looseObject({}).default({}) })
const withSession = z.object({ Session: shortText })
const proof = z.object({
  PASSWORD_CLAIM_SECRET_BLOCK: shortText,
  PASSWORD_CLAIM_SIGNATURE: shortText,
  TIMESTAMP: shortText,
  DEVICE_KEY: deviceKey,
})

function answer(world: PoolWorld, body: unknown): Progress {
  const { ChallengeName: name, ChallengeResponses: responses } = validate(request, body)
  const session = (): string => validate(withSession, body).Session
  const response = (key: string, schema: z.ZodType<string> = shortText): string =>
    validate(schema, responses[key], `ChallengeResponses.${key}`)
  const factor = factorOf(name)
  if (factor) return answerCode(world, session(), factor, response(`${name}_CODE`))
  switch (name) {
    case 'PASSWORD_VERIFIER':
      return provePassword(world, validate(proof, responses, 'ChallengeResponses'))
    case 'NEW_PASSWORD_REQUIRED':
      if ('userAttributes.email_verified' in responses)
        throw notAuthorized('Cannot modify the non-mutable attribute email_verified')
      if ('userAttributes.email' in responses) throw notAuthorized('Cannot modify an already provided email')
      return setFirstPassword(world, session(), response('NEW_PASSWORD', newPassword))
    case 'SELECT_MFA_TYPE':
      return chooseFactor(world, session(), response('ANSWER'))
    case 'MFA_SETUP': {
      const { attempt, isVerified } = world.challenges.take(name, session())
      if (!isVerified) throw staleChallenge()
      return finishEnrolment(world, attempt)
    }
    case 'DEVICE_SRP_AUTH':
      return askDeviceProof(world, session(), response('SRP_A', srpValue))
    case 'DEVICE_PASSWORD_VERIFIER':
      return proveDevice(world, validate(proof, responses, 'ChallengeResponses'))
    default:
      throw unsupported(`the challenge ${name}`)
  }
}

export function respondToAuthChallenge(pool: Pool, body: unknown): Promise<object> {
  checkClient(pool, body)
  return replyTo(pool, answer(pool.world, body))
}
