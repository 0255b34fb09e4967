import * as z from 'zod'
import { identityEndpoint } from '~contract/config'
import { getConfig } from '~portal/lib/config'
import { hasCode } from '~portal/lib/errors'
import { readReply, send } from './transport'

const hostedTokens = z.object({ id_token: z.string(), access_token: z.string(), refresh_token: z.string().optional() })

/** A 400 does not tell: the pool also sends one when it is busy, or when its firewall or a trigger fails. */
const REFUSALS = [
  'NotAuthorizedException',
  'RefreshTokenReuseException',
  'PasswordResetRequiredException',
  'UserNotConfirmedException',
  'UserNotFoundException',
  'ResourceNotFoundException',
  'invalid_grant',
]

/** Whether the pool said no to this user, token or device, so that trying again is of no use. */
export const isPoolRefusal = (error: unknown): boolean => hasCode(error, ...REFUSALS)

/** One user pool operation. The SRP library, which only signing in loads, sends its requests through here as well. */
export function callUserPool(operation: string, input: object, { keepalive = false } = {}): Promise<unknown> {
  return send(identityEndpoint(getConfig()), {
    method: 'POST',
    headers: {
      'Content-Type': 'application/x-amz-json-1.1',
      'X-Amz-Target': `AWSCognitoIdentityProviderService.${operation}`,
    },
    body: JSON.stringify(input),
    keepalive,
  })
}

/** Nothing waits for it: no copy of the token is left here, so there is nothing for the user to do about a failure. */
export function revokeToken(Token: string): void {
  callUserPool('RevokeToken', { Token, ClientId: getConfig().identity.clientId }, { keepalive: true }).catch(
    (error: unknown) => console.warn('The refresh token could not be revoked.', error),
  )
}

/** The address of a page of the hosted sign-in. */
export function hostedUrl(path: string, query: Record<string, string>): string {
  const { ssoHost, clientId } = getConfig().identity
  return `${ssoHost}${path}?${new URLSearchParams({ client_id: clientId, ...query })}`
}

export async function requestHostedTokens(grant: Record<string, string>): Promise<z.output<typeof hostedTokens>> {
  const { ssoHost, clientId } = getConfig().identity
  const body = new URLSearchParams({ client_id: clientId, ...grant })
  return readReply(hostedTokens, await send(`${ssoHost}/oauth2/token`, { method: 'POST', body }))
}
