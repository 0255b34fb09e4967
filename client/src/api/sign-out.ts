import { getConfig } from '../lib/config'
import { errorMessage } from '../lib/errors'
import { links } from '../lib/links'
import { notify } from '../lib/notices'
import { callUserPoolAsUser } from './access-token'
import { endSession, session } from './session'
import { callUserPool, hostedUrl } from './user-pool'

/** Signs out of every tab of this browser at once, whether or not the pool can be reached. */
export function signOut(): void {
  const current = session.get()
  if (!current) return
  endSession()
  const input = { Token: current.refreshToken, ClientId: getConfig().identity.clientId }
  // No copy of the token is left here, so there is nothing for the user to do about a failure.
  callUserPool('RevokeToken', input, { keepalive: true }).catch(reportUnrevoked)
  // Only this page ends the hosted sign-in, which would otherwise let the next person straight in.
  // It waits for the portal's own move to the sign-in page, which could cancel a navigation that is under way.
  if (current.method === 'sso')
    setTimeout(() => location.assign(hostedUrl('/logout', { logout_uri: location.origin + links.login })))
}

function reportUnrevoked(error: unknown): void {
  console.warn('The refresh token could not be revoked.', error)
}

export async function signOutEverywhere(): Promise<void> {
  try {
    await callUserPoolAsUser('GlobalSignOut')
    signOut()
    notify.success('You have been signed out on all devices.')
  } catch (error) {
    signOut()
    notify.warning(`You are signed out here, but other devices could not be signed out. ${errorMessage(error)}`)
  }
}
