import type { StoredSession } from '~contract/stored-session'
import { BADGE_PATH, isAhead, type LiveSandbox } from '~workbench/protocol/badge'
import { sandboxId } from './tab'

type SignIn = { session: StoredSession; email: string; iat: number }

/** The portal's sign-in to this sandbox, if it has one. */
export function storedSignIn({ sessionKey }: LiveSandbox): SignIn | undefined {
  try {
    const session = JSON.parse(localStorage.getItem(sessionKey) ?? '') as StoredSession
    const claims = (session.idToken.split('.')[1] ?? '').replaceAll('-', '+').replaceAll('_', '/')
    return { ...(JSON.parse(atob(claims)) as Omit<SignIn, 'session'>), session }
  } catch {
    return undefined
  }
}

/** The portal takes the time from its token. After a reset has turned the clock back, it needs one of today. */
export async function bringSignInBack(sandbox: LiveSandbox, askedAt: number): Promise<void> {
  const signIn = storedSignIn(sandbox)
  if (!signIn || !isAhead(signIn.iat * 1000, sandbox.nowMs + Date.now() - askedAt)) return
  const headers = { Authorization: signIn.session.idToken }
  const reply = await fetch(`${BADGE_PATH}/${sandboxId}/sign-in`, { method: 'POST', headers })
  // Refused, the old token gets a 401 at its next use, and the portal asks for a sign-in.
  if (!reply.ok) return
  const { nowMs, ...tokens } = (await reply.json()) as { nowMs: number }
  const session: StoredSession = { ...signIn.session, ...tokens, clockDriftSeconds: (Date.now() - nowMs) / 1000 }
  localStorage.setItem(sandbox.sessionKey, JSON.stringify(session))
}
