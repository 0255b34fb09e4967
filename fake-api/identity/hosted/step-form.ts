import * as z from 'zod'
import { type Factor, factorOf } from '~contract/second-factors'
import { validate } from '~fake/world/errors'
import { escapeMarkup } from '~fake/world/markup'
import { beginAppSetUp, finishAppSetUp } from '../authenticator'
import { staleChallenge } from '../challenges'
import { shortText } from '../operations/fields'
import type { PoolWorld } from '../pool'
import { factorsOf } from '../second-factors'
import { setFirstPassword } from '../steps/password'
import type { Progress, Step } from '../steps/progress'
import { finishEnrolment, answerCode, chooseFactor } from '../steps/second-factor'

// What Cognito's own page asks after the password. The form carries its challenge along in hidden fields.

const stepForm = z.object({ challenge: shortText, session: shortText, answer: z.string().max(256) })

const FACTOR_LABELS: Record<Factor, string> = { app: 'Authenticator app', sms: 'Text message', email: 'E-mail' }
const CODE_FIELD =
  '<label>Code <input name="answer" inputmode="numeric" autocomplete="one-time-code" required autofocus></label>'

function question(world: PoolWorld, { ChallengeName, Session = '', ChallengeParameters }: Step): string {
  switch (ChallengeName) {
    case 'NEW_PASSWORD_REQUIRED':
      return '<label>New password <input name="answer" type="password" autocomplete="new-password" required></label>'
    case 'SELECT_MFA_TYPE': {
      const options = (JSON.parse(ChallengeParameters.MFAS_CAN_CHOOSE ?? '[]') as string[]).map(
        (name) => `<option value="${name}">${FACTOR_LABELS[factorOf(name) ?? 'app']}</option>`,
      )
      return `<label>Get a code by <select name="answer">${options.join('')}</select></label>`
    }
    case 'MFA_SETUP': {
      const { userId } = world.challenges.find(ChallengeName, Session).attempt
      const secret = factorsOf(world, userId).pendingAppSecret ?? beginAppSetUp(world, userId)
      return `<p>Add this key to an authenticator app: <code>${secret}</code></p>${CODE_FIELD}`
    }
    default:
      return CODE_FIELD
  }
}

export function stepFields(world: PoolWorld, step: Step): string {
  return `<input type="hidden" name="challenge" value="${step.ChallengeName}">
  <input type="hidden" name="session" value="${escapeMarkup(step.Session ?? '')}">
  ${question(world, step)}`
}

export function answerStep(world: PoolWorld, form: object): Progress {
  const { challenge, session, answer } = validate(stepForm, form)
  const code = answer.replace(/\s/g, '')
  const factor = factorOf(challenge)
  if (factor) return answerCode(world, session, factor, code)
  if (challenge === 'NEW_PASSWORD_REQUIRED') return setFirstPassword(world, session, answer)
  if (challenge === 'SELECT_MFA_TYPE') return chooseFactor(world, session, answer)
  if (challenge !== 'MFA_SETUP') throw staleChallenge()
  finishAppSetUp(world, world.challenges.find(challenge, session).attempt.userId, code)
  return finishEnrolment(world, world.challenges.take(challenge, session).attempt)
}

/** The step that a refused form was for, if it can be answered again. */
export function stepToRepeat({ challenges }: PoolWorld, { session = '' }: Record<string, string>): Step | undefined {
  const name = challenges.nameOf(session)
  return name && name !== 'SELECT_MFA_TYPE'
    ? { ChallengeName: name, Session: session, ChallengeParameters: {} }
    : undefined
}
