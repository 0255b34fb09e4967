import * as z from 'zod'
import { type Factor, FACTOR_NAMES, FACTORS } from '~contract/second-factors'
import { validate } from '~fake/world/errors'
import { beginAppSetUp, finishAppSetUp } from '../authenticator'
import { PoolError } from '../errors'
import type { Pool } from '../pool'
import { factorsOf, saveFactors } from '../second-factors'
import { userOfAccessToken } from '../sign-ins'
import { userOfAttempt } from '../steps/progress'
import { accessRequest, shortText, token } from './fields'

const setUpRequest = z.object({ AccessToken: token.optional(), Session: shortText.optional() })
const verifyRequest = z.object({ UserCode: z.string().regex(/^\d{6}$/, 'Expected six digits') })
const setting = z.object({ Enabled: z.boolean().optional(), PreferredMfa: z.boolean().optional() }).nullish()
const preferenceRequest = accessRequest.extend({
  SoftwareTokenMfaSettings: setting,
  SMSMfaSettings: setting,
  EmailMfaSettings: setting,
})

const invalid = (message: string): PoolError => new PoolError('InvalidParameterException', message)

/** One step of setting up an app: for a signed-in user, or in a sign-in, whose session it then replaces. */
async function setUpStep(
  pool: Pool,
  body: unknown,
  perform: (userId: string) => object,
  isVerified?: true,
): Promise<object> {
  const { world } = pool
  const { AccessToken, Session } = validate(setUpRequest, body)
  if (AccessToken && Session) throw invalid('Send either AccessToken or Session, not both.')
  if ((world.settings.pool.mfa ?? 'off') === 'off')
    throw new PoolError('SoftwareTokenMFANotFoundException', 'Software Token MFA has not been enabled by the userPool')
  if (AccessToken) return perform((await userOfAccessToken(pool, AccessToken)).user.id)
  if (!Session) throw invalid('Send either AccessToken or Session.')
  const { attempt } = world.challenges.find('MFA_SETUP', Session)
  const result = perform(userOfAttempt(world, attempt).user.id)
  world.challenges.spend(Session)
  return { ...result, Session: world.challenges.issue(attempt, { name: 'MFA_SETUP', isVerified }) }
}

export function associateSoftwareToken(pool: Pool, body: unknown): Promise<object> {
  return setUpStep(pool, body, (userId) => ({ SecretCode: beginAppSetUp(pool.world, userId) }))
}

export function verifySoftwareToken(pool: Pool, body: unknown): Promise<object> {
  const { UserCode } = validate(verifyRequest, body)
  const verify = (userId: string): object => {
    finishAppSetUp(pool.world, userId, UserCode)
    return { Status: 'SUCCESS' }
  }
  return setUpStep(pool, body, verify, true)
}

/** A factor that the request leaves out stays as it is. */
export async function setUserMfaPreference(pool: Pool, body: unknown): Promise<object> {
  const { world } = pool
  const { mfa = 'off' } = world.settings.pool
  const request = validate(preferenceRequest, body)
  const { user } = await userOfAccessToken(pool, request.AccessToken)
  const factors = factorsOf(world, user.id)
  const canDeliver: Record<Factor, unknown> = { app: factors.appSecret, sms: user.phone, email: user.email }
  if (FACTORS.filter((factor) => request[FACTOR_NAMES[factor].setting]?.PreferredMfa).length > 1)
    throw invalid('Only one MFA method can be set as preferred.')
  for (const factor of FACTORS) {
    const { challenge, setting: key } = FACTOR_NAMES[factor]
    if (!request[key]) continue
    const { Enabled = factors[factor], PreferredMfa } = request[key]
    if (Enabled && (mfa === 'off' || !canDeliver[factor]))
      throw invalid(`User does not have delivery config set to turn on ${challenge}`)
    if (!Enabled && factors[factor] && mfa === 'required')
      throw invalid('An MFA method cannot be turned off in a user pool that requires MFA.')
    if (!Enabled && PreferredMfa) throw invalid('An MFA method that is not enabled cannot be preferred.')
    factors[factor] = Enabled
    if (PreferredMfa) factors.preferred = factor
    else if (factors.preferred === factor) factors.preferred = null
  }
  saveFactors(world, user.id, factors)
  return {}
}
