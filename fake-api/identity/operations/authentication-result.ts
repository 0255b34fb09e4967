import { deviceGroupKey, offerDevice, updateDevice } from '../devices'
import type { Pool } from '../pool'
import { type Progress, userOfAttempt } from '../steps/progress'
import { type RenewedTokens, startSignIn, TOKEN_LIFETIME_SECONDS } from '../tokens'

export function authenticationResult({ idToken, accessToken, refreshToken }: RenewedTokens): object {
  return {
    IdToken: idToken,
    AccessToken: accessToken,
    RefreshToken: refreshToken,
    ExpiresIn: TOKEN_LIFETIME_SECONDS,
    TokenType: 'Bearer',
  }
}

/** The next challenge, or else tokens. A pool that tracks devices ties them to one, which may be new. */
export async function replyTo(pool: Pool, { attempt, next }: Progress): Promise<object> {
  if (next) return next
  const { world } = pool
  const { user } = userOfAttempt(world, attempt)
  const newKey = world.settings.pool.rememberDevices && !attempt.deviceKey ? offerDevice(world, user.id) : undefined
  if (attempt.deviceKey) updateDevice(world, attempt.deviceKey, { lastUsedAt: world.clock.instant() })
  const tokens = await startSignIn(pool, user, { deviceKey: attempt.deviceKey ?? newKey })
  const NewDeviceMetadata = newKey && { DeviceKey: newKey, DeviceGroupKey: deviceGroupKey(user.id) }
  return { ChallengeParameters: {}, AuthenticationResult: { ...authenticationResult(tokens), NewDeviceMetadata } }
}
