import { base64url } from 'jose'
import { followsSignOut } from '~portal/api/session'
import { hostedUrl } from '~portal/api/user-pool'
import { getConfig } from '~portal/lib/config'
import { links } from '~portal/lib/links'

const STORAGE_KEY = 'client-portal.single-sign-on'
/** The last scope lets the access token sign out on all devices. */
const SCOPE = 'openid email profile aws.cognito.signin.user.admin'

interface Attempt {
  state: string
  verifier: string
}

export const callbackAddress = (): string => location.origin + links.singleSignOn

/** Leaves for the hosted sign-in. */
export async function startSingleSignOn(): Promise<void> {
  if (!isSecureContext) throw new Error('Single sign-on needs a secure (https) address.')
  const verifier = base64url.encode(crypto.getRandomValues(new Uint8Array(32)))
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
      // The company's provider has a session of its own, which would let the next person in as the last one.
      ...(followsSignOut() && { prompt: 'login' }),
      state: attempt.state,
      code_challenge: base64url.encode(new Uint8Array(digest)),
      code_challenge_method: 'S256',
    }),
  )
}

export const storedAttempt = (): Attempt | null =>
  JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? 'null') as Attempt | null

export const forgetAttempt = (): void => sessionStorage.removeItem(STORAGE_KEY)
