import * as z from 'zod'
import { session, startSession } from '../../api/session'
import { TRANSPORT_MESSAGES } from '../../api/transport'
import { hostedUrl, requestHostedTokens } from '../../api/user-pool'
import { getConfig } from '../../lib/config'
import { hasCode } from '../../lib/errors'
import { links } from '../../lib/links'
import { reportFailure } from './reports'

const STORAGE_KEY = 'client-portal.single-sign-on'
/** The last scope lets the access token sign out on all devices. */
const SCOPE = 'openid email profile aws.cognito.signin.user.admin'

interface Attempt {
  state: string
  verifier: string
}

const callbackAddress = (): string => location.origin + links.singleSignOn

/** Leaves for the hosted sign-in. */
export async function startSingleSignOn(): Promise<void> {
  if (!isSecureContext) throw new Error('Single sign-on needs a secure (https) address.')
  const verifier = z.util.uint8ArrayToBase64url(crypto.getRandomValues(new Uint8Array(32)))
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(verifier))
  // A UUID is the five-part random state.
  const attempt: Attempt = { state: crypto.randomUUID(), verifier }
  sessionStorage.setItem(STORAGE_KEY, JSON.stringify(attempt))
  const { ssoProvider } = getConfig().identity
  location.assign(
    hostedUrl('/oauth2/authorize', {
      response_type: 'code',
      redirect_uri: callbackAddress(),
      scope: SCOPE,
      ...(ssoProvider && { identity_provider: ssoProvider }),
      state: attempt.state,
      code_challenge: z.util.uint8ArrayToBase64url(new Uint8Array(digest)),
      code_challenge_method: 'S256',
    }),
  )
}

const storedAttempt = (): Attempt | null => JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? 'null') as Attempt | null

async function exchange(query: URLSearchParams): Promise<void> {
  const attempt = storedAttempt()
  // The browser's Back leads through the hosted page again, which sends a signed-in user here with their old state.
  if (!attempt && session.get()) return
  if (!attempt || query.get('state') !== attempt.state) throw new Error('csrf Attack!')
  if (query.has('error'))
    throw new Error([query.get('error'), query.get('error_description')].filter(Boolean).join(': '))
  const code = query.get('code')
  if (!code) throw new Error('No code present in URL.')
  const grant = {
    grant_type: 'authorization_code',
    code,
    redirect_uri: callbackAddress(),
    code_verifier: attempt.verifier,
  }
  const tokens = await requestHostedTokens(grant).catch((cause: unknown) => {
    throw hasCode(cause, 'invalid_grant')
      ? new Error('This sign-in has expired or was already used.', { cause })
      : cause
  })
  if (!tokens.refresh_token) throw new Error(TRANSPORT_MESSAGES.malformed)
  sessionStorage.removeItem(STORAGE_KEY)
  startSession({
    idToken: tokens.id_token,
    accessToken: tokens.access_token,
    refreshToken: tokens.refresh_token,
    method: 'sso',
  })
}

const exchanges = new Map<string, Promise<void>>()

/** A code works once, so however often the page mounts, it is exchanged once. */
export function finishSingleSignOn(search: string): Promise<void> {
  const known = exchanges.get(search)
  if (known) return known
  const started = exchange(new URLSearchParams(search))
  exchanges.set(search, started)
  // Nobody's address is known until the exchange succeeds.
  started.catch((error: unknown) => reportFailure('', error))
  return started
}
