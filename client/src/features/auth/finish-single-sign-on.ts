import { session, startSession } from '~portal/api/session'
import { TRANSPORT_MESSAGES } from '~portal/api/transport'
import { requestHostedTokens } from '~portal/api/user-pool'
import { hasCode } from '~portal/lib/errors'
import { reportFailure } from './reports'
import { callbackAddress, forgetAttempt, storedAttempt } from './single-sign-on'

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
    // An app client that may not read a scope's attributes gets the same answer, every time.
    throw hasCode(cause, 'invalid_grant')
      ? new Error('This sign-in has expired or was already used. If it keeps happening, contact support.', { cause })
      : cause
  })
  if (!tokens.refresh_token) throw new Error(TRANSPORT_MESSAGES.malformed)
  forgetAttempt()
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
