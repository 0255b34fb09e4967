import { AuthenticationDetails, CognitoUser, CognitoUserPool } from 'amazon-cognito-identity-js'
import * as z from 'zod'
import { identityEndpoint, type PortalConfig } from '~contract/config'
import { reasonOf, StartupError } from '../startup-error'
import { proxiedFetch } from './proxied-fetch'

export interface SignIn {
  token: string
  email?: string
  /** Ends a sign-in that was made here, so that no refresh token outlives the run. */
  end: () => Promise<void>
}

const poolReply = z.object({
  AuthenticationResult: z.object({ IdToken: z.string(), RefreshToken: z.string().optional() }).optional(),
  ChallengeName: z.string().optional(),
})
type PoolReply = z.output<typeof poolReply>

const poolError = z.object({ __type: z.string().default(''), message: z.string().default('') })

async function callPool(config: PortalConfig, operation: string, input: object): Promise<unknown> {
  const response = await proxiedFetch(identityEndpoint(config), {
    method: 'POST',
    headers: {
      'Content-Type': 'application/x-amz-json-1.1',
      'X-Amz-Target': `AWSCognitoIdentityProviderService.${operation}`,
    },
    body: JSON.stringify(input),
    redirect: 'manual',
    signal: AbortSignal.timeout(config.requestTimeoutMs),
  }).catch((error: Error) => {
    throw new Error(`the user pool cannot be reached (${reasonOf(error.cause ?? error)}).`)
  })
  const body: unknown = await response.json().catch(() => ({}))
  if (response.ok) return body
  const { __type, message } = poolError.safeParse(body).data ?? {}
  throw new Error(`the user pool answered ${[response.status, __type].join(' ').trim()}. ${message ?? ''}`.trim())
}

/**
 * The pool's first reply that asks for no proof of the password. As in the portal, AWS's library only does the SRP: its
 * own HTTP client has no time limit, and it crashes on a challenge that it does not know.
 */
function provePassword(config: PortalConfig, Username: string, Password: string): Promise<PoolReply> {
  const { userPoolId: UserPoolId, clientId: ClientId } = config.identity
  const user = new CognitoUser({ Username, Pool: new CognitoUserPool({ UserPoolId, ClientId }) })
  return new Promise((resolve, reject) => {
    const request = (operation: string, input: object, proceed: (error: null, reply: unknown) => void): void => {
      callPool(config, operation, input)
        .then((body) => {
          const reply = poolReply.safeParse(body).data ?? {}
          return reply.ChallengeName === 'PASSWORD_VERIFIER' ? proceed(null, body) : resolve(reply)
        })
        .catch(reject)
    }
    Object.assign(user, { client: { request } })
    user.authenticateUser(new AuthenticationDetails({ Username, Password }), { onFailure: reject, onSuccess() {} })
  })
}

function describeChallenge(name: string | undefined): string {
  if (!name) return 'the reply holds no token. Is identity.endpoint the user pool?'
  if (name === 'NEW_PASSWORD_REQUIRED')
    return 'the user must replace a temporary password first. Sign in to the portal once, and then use the new password.'
  const what = /MFA|OTP/.test(name) ? 'a second factor' : 'a challenge'
  return `the user pool asks for ${what} (${name}), which check cannot answer. Use a test user without one, or set CLIENT_PORTAL_TOKEN in place of the address and the password.`
}

async function withPassword(config: PortalConfig, email: string, password: string): Promise<SignIn> {
  const refuse = (reason: string): never => {
    const said = reason.replaceAll(email, '<email>').replace(/\p{Cc}/gu, ' ')
    throw new StartupError(`Signing in as CLIENT_PORTAL_EMAIL failed: ${said}`)
  }
  const reply = await provePassword(config, email, password).catch((error: unknown) => refuse(reasonOf(error)))
  const { IdToken, RefreshToken } = reply.AuthenticationResult ?? refuse(describeChallenge(reply.ChallengeName))
  const end = async (): Promise<void> => {
    // An app client may not allow it, and the token was never stored.
    await callPool(config, 'RevokeToken', { Token: RefreshToken, ClientId: config.identity.clientId }).catch(() => {})
  }
  return { token: IdToken, email, end }
}

function withToken(given: string): SignIn {
  const token = given.replace(/^Bearer\s+/i, '')
  if (!/^[\x21-\x7e]+$/.test(token))
    throw new StartupError('CLIENT_PORTAL_TOKEN is not a token: it holds spaces, line breaks or accented letters.')
  return { token, end: () => Promise.resolve() }
}

/** Credentials come from the environment alone: flags show in process lists and in a CI's log. */
export async function signIn(config: PortalConfig, environment: NodeJS.ProcessEnv): Promise<SignIn> {
  const email = environment.CLIENT_PORTAL_EMAIL?.trim().toLowerCase()
  // A pool's passwords neither start nor end with a space, but a secret that is read from a file ends with a line break.
  const password = environment.CLIENT_PORTAL_PASSWORD?.trim()
  const token = environment.CLIENT_PORTAL_TOKEN?.trim()
  if (token && email && password)
    throw new StartupError(
      'Set either CLIENT_PORTAL_TOKEN, or CLIENT_PORTAL_EMAIL and CLIENT_PORTAL_PASSWORD, not both.',
    )
  if (token) return withToken(token)
  if (email && password) return withPassword(config, email, password)
  throw new StartupError(
    "Set CLIENT_PORTAL_EMAIL and CLIENT_PORTAL_PASSWORD to a test user's, or CLIENT_PORTAL_TOKEN to an ID token.",
  )
}
