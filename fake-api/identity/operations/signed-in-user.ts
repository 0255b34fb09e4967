import { eq } from 'drizzle-orm'
import * as z from 'zod'
import { FACTOR_NAMES } from '~contract/second-factors'
import { signIns } from '~db/schema/identity'
import { validate } from '~fake/world/errors'
import { hasVerifiedPhone, readable, userAttributes } from '../attributes'
import { checkNewPassword, isPasswordOf, storePassword } from '../directory'
import { judgePassword } from '../lockout'
import type { Pool } from '../pool'
import { enabledFactors, factorsOf } from '../second-factors'
import { signInOf, userOfAccessToken } from '../sign-ins'
import { accessRequest, checkClient, newPassword, password, token } from './fields'

const changeRequest = accessRequest.extend({ PreviousPassword: password, ProposedPassword: newPassword })
const revokeRequest = z.object({ Token: token })

export async function getUser(pool: Pool, body: unknown): Promise<object> {
  const { user } = await userOfAccessToken(pool, validate(accessRequest, body).AccessToken)
  const sendsTexts = (pool.world.settings.pool.mfa ?? 'off') !== 'off'
  const attributes = readable(pool.world, {
    sub: user.id,
    email_verified: 'true',
    ...userAttributes(pool.world, user),
    ...(sendsTexts &&
      user.phone && {
        phone_number: user.phone.replace(/[^+\d]/g, ''),
        phone_number_verified: String(hasVerifiedPhone(pool.world, user)),
      }),
  })
  const factors = factorsOf(pool.world, user.id)
  const names = enabledFactors(factors).map((factor) => FACTOR_NAMES[factor].challenge)
  return {
    Username: user.id,
    UserAttributes: Object.entries(attributes).map(([Name, Value]) => ({ Name, Value })),
    ...(names.length > 0 && { UserMFASettingList: names }),
    ...(factors.preferred && { PreferredMfaSetting: FACTOR_NAMES[factors.preferred].challenge }),
  }
}

export async function changePassword(pool: Pool, body: unknown): Promise<object> {
  const { AccessToken, PreviousPassword, ProposedPassword } = validate(changeRequest, body)
  const { user, credentials } = await userOfAccessToken(pool, AccessToken)
  judgePassword(pool.world, credentials, isPasswordOf(credentials, PreviousPassword))
  checkNewPassword(credentials, ProposedPassword)
  storePassword(pool.world, user.id, ProposedPassword)
  return {}
}

export async function globalSignOut(pool: Pool, body: unknown): Promise<object> {
  const { user } = await userOfAccessToken(pool, validate(accessRequest, body).AccessToken)
  pool.world.db.update(signIns).set({ revoked: true }).where(eq(signIns.userId, user.id)).run()
  return {}
}

/** Ends one sign-in. As RFC 7009 has it, an unknown token is no error. */
export function revokeToken(pool: Pool, body: unknown): object {
  checkClient(pool, body)
  const { db } = pool.world
  const signIn = signInOf(db, validate(revokeRequest, body).Token)
  if (signIn) db.update(signIns).set({ revoked: true }).where(eq(signIns.id, signIn.id)).run()
  return {}
}
