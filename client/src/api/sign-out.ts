import { errorMessage } from '~portal/lib/errors'
import { links } from '~portal/lib/links'
import { notify } from '~portal/lib/notices'
import { callUserPoolAsUser } from './access-token'
import { type Farewell, keepFarewell } from './farewell'
import { endSession, session } from './session'
import { hostedUrl, revokeToken } from './user-pool'

/** Signs out of every tab of this browser at once, whether or not the pool can be reached. */
export function signOutWith({ how = 'signed-out', notice, next }: Partial<Farewell>): void {
  const current = session.get()
  if (!current) return
  endSession(how)
  revokeToken(current.refreshToken)
  if (notice) notify[notice.kind](notice.text)
  if (current.method !== 'sso') return
  // Only this page ends the pool's session, and that of a SAML provider which has a sign-out flow.
  keepFarewell({ how, userId: current.claims.sub, notice, next })
  // It waits for the portal's own move to the sign-in page, which could cancel a navigation that is under way.
  setTimeout(() => location.assign(hostedUrl('/logout', { logout_uri: location.origin + links.login })))
}

export const signOut = (): void => signOutWith({})

/** The servers take another device's ID token until it expires, so the notice promises no more than that. */
export async function signOutEverywhere(): Promise<void> {
  const notice = await callUserPoolAsUser('GlobalSignOut').then(
    () => ({ kind: 'success', text: 'You are signed out here. Your other devices follow within an hour.' }) as const,
    (error: unknown) =>
      ({
        kind: 'warning',
        text: `You are signed out here, but other devices could not be signed out. ${errorMessage(error)}`,
      }) as const,
  )
  // A refresh that the pool refused has ended the session already.
  if (session.get()) signOutWith({ notice })
  else notify[notice.kind](notice.text)
}
