import { type Factor, FACTOR_NAMES, factorOf } from '~contract/second-factors'
import { judgeAppCode } from '../authenticator'
import type { Attempt } from '../challenges'
import { findDevice } from '../devices'
import { PoolError } from '../errors'
import type { PoolWorld } from '../pool'
import { countCodeAttempt, deliver, factorsToAsk, newCode } from '../second-factors'
import { ask, type Progress, userOfAttempt } from './progress'

const namesOf = (factors: Factor[]): string => JSON.stringify(factors.map((factor) => FACTOR_NAMES[factor].challenge))

function askCode(world: PoolWorld, attempt: Attempt, factor: Factor): Progress {
  if (factor === 'app') return ask(world, attempt, { name: 'SOFTWARE_TOKEN_MFA' })
  const code = newCode()
  const { DeliveryMedium, Destination } = deliver(world, userOfAttempt(world, attempt).user, factor, {
    subject: 'Your sign-in code',
    text: `Your sign-in code is ${code}. It is valid for three minutes.`,
  })
  const parameters = { CODE_DELIVERY_DELIVERY_MEDIUM: DeliveryMedium, CODE_DELIVERY_DESTINATION: Destination }
  return ask(world, attempt, { name: FACTOR_NAMES[factor].challenge, code }, parameters)
}

/** A remembered device proves itself in place of a code. */
export function askSecondFactor(world: PoolWorld, attempt: Attempt): Progress {
  if (attempt.deviceKey && findDevice(world, attempt.userId, attempt.deviceKey).remembered)
    return ask(world, attempt, { name: 'DEVICE_SRP_AUTH' })
  const factors = factorsToAsk(world, userOfAttempt(world, attempt).user)
  if (factors.length > 1) return ask(world, attempt, { name: 'SELECT_MFA_TYPE' }, { MFAS_CAN_CHOOSE: namesOf(factors) })
  if (factors[0]) return askCode(world, attempt, factors[0])
  if (world.settings.pool.mfa !== 'required') return { attempt }
  return ask(world, attempt, { name: 'MFA_SETUP' }, { MFAS_CAN_SETUP: namesOf(['app']) })
}

export function chooseFactor(world: PoolWorld, session: string, answer: string): Progress {
  const { attempt } = world.challenges.find('SELECT_MFA_TYPE', session)
  const factor = factorsToAsk(world, userOfAttempt(world, attempt).user).find((own) => own === factorOf(answer))
  if (!factor) throw new PoolError('InvalidParameterException', 'ANSWER must be one of MFAS_CAN_CHOOSE.')
  world.challenges.spend(session)
  return askCode(world, attempt, factor)
}

export function answerCode(world: PoolWorld, session: string, factor: Factor, code: string): Progress {
  const challenge = world.challenges.find(FACTOR_NAMES[factor].challenge, session)
  const { user } = userOfAttempt(world, challenge.attempt)
  if ('code' in challenge) {
    countCodeAttempt(world, user.id, code === challenge.code)
    if (code !== challenge.code)
      throw new PoolError('CodeMismatchException', 'Invalid code or auth state for the user.')
  } else judgeAppCode(world, user.id, code)
  world.challenges.spend(session)
  return { attempt: challenge.attempt }
}

/** The app is asked for from now on, but is not among the user's settings until `SetUserMFAPreference` puts it there. */
export function finishEnrolment(world: PoolWorld, attempt: Attempt): Progress {
  userOfAttempt(world, attempt)
  return { attempt }
}
