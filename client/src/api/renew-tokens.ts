import * as z from 'zod'
import type { StoredSession } from '~contract/stored-session'
import { getConfig } from '~portal/lib/config'
import { hasCode } from '~portal/lib/errors'
import { claimsOf } from './claims'
import { readReply } from './transport'
import { callUserPool, requestHostedTokens } from './user-pool'

const refreshReply = z.object({
  AuthenticationResult: z.object({ IdToken: z.string(), AccessToken: z.string(), RefreshToken: z.string().nullish() }),
})

/** A pool that tracks devices ties a sign-in to one, and names it in the access token. */
export function deviceKeyOf({ accessToken }: Pick<StoredSession, 'accessToken'>): string | undefined {
  return z.object({ device_key: z.string().optional() }).parse(claimsOf(accessToken)).device_key
}

/** An app client that rotates refresh tokens refuses `InitiateAuth`, and has an operation of its own for them. */
async function askPool(current: StoredSession): Promise<unknown> {
  const { refreshToken: RefreshToken, rotates } = current
  const ClientId = getConfig().identity.clientId
  const DeviceKey = deviceKeyOf(current)
  const rotate = (): Promise<unknown> =>
    callUserPool('GetTokensFromRefreshToken', { ClientId, RefreshToken, DeviceKey })
  if (rotates) return rotate()
  const AuthParameters = { REFRESH_TOKEN: RefreshToken, DEVICE_KEY: DeviceKey }
  try {
    return await callUserPool('InitiateAuth', { AuthFlow: 'REFRESH_TOKEN_AUTH', ClientId, AuthParameters })
  } catch (error) {
    if (hasCode(error, 'UnsupportedOperationException', 'InvalidParameterException')) return rotate()
    throw error
  }
}

/** What changes in a sign-in when it is refreshed. */
export async function renewTokens(current: StoredSession): Promise<Partial<StoredSession>> {
  if (current.method === 'sso') {
    const grant = { grant_type: 'refresh_token', refresh_token: current.refreshToken }
    const { id_token, access_token, refresh_token = current.refreshToken } = await requestHostedTokens(grant)
    return { idToken: id_token, accessToken: access_token, refreshToken: refresh_token }
  }
  const { IdToken, AccessToken, RefreshToken } = readReply(refreshReply, await askPool(current)).AuthenticationResult
  return {
    idToken: IdToken,
    accessToken: AccessToken,
    ...(RefreshToken && { refreshToken: RefreshToken, rotates: true }),
  }
}
