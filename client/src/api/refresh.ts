import { errorMessage, hasCode, HttpError, NotSentError } from '~portal/lib/errors'
import { renewTokens } from './renew-tokens'
import { endSession, type Session, session, startSession, storageKey, syncSession } from './session'
import { isPoolRefusal, revokeToken } from './user-pool'

const EXPIRY_MARGIN_SECONDS = 60
/** How long another tab's new tokens may take to show up in this one's storage. */
const OTHER_TAB_MS = 3000

const signedOut = (): HttpError => new HttpError(401, 'You have been signed out. Please sign in again.', 'Unauthorized')

/** By the issuer's clock. */
function isAboutToExpire({ claims, clockDriftSeconds }: Session): boolean {
  return claims.exp - (Date.now() / 1000 - clockDriftSeconds) < EXPIRY_MARGIN_SECONDS
}

/** A rotating token works once, so tabs take turns. There are no locks without https, or with site data blocked. */
async function inTurn(work: () => Promise<Session>): Promise<Session> {
  const locks = (globalThis.navigator as Navigator | undefined)?.locks
  const canLock = await locks?.query().catch(() => false)
  return locks && canLock ? locks.request(storageKey('refresh'), work) : work()
}

function nextChange(): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      clearTimeout(timer)
      unsubscribe()
      resolve()
    }
    const timer = setTimeout(stop, OTHER_TAB_MS)
    const unsubscribe = session.subscribe(stop)
  })
}

/** One user's call must never be repeated as the next user. */
function latestOf({ claims }: Session): Session {
  const latest = syncSession()
  if (latest?.claims.sub !== claims.sub) throw signedOut()
  return latest
}

async function afterRefusal(refused: Session, error: unknown): Promise<Session> {
  const isReplaced = (): boolean => latestOf(refused).refreshToken !== refused.refreshToken
  // Another tab may have just spent this token. The hosted sign-in has one answer for that and for any other refusal.
  if (!isReplaced() && hasCode(error, 'RefreshTokenReuseException', 'invalid_grant')) await nextChange()
  if (isReplaced()) return latestOf(refused)
  endSession('expired')
  throw signedOut()
}

async function refresh(stale: Session): Promise<Session> {
  const current = latestOf(stale)
  if (current.accessToken !== stale.accessToken && !isAboutToExpire(current)) return current
  let changes
  try {
    changes = await renewTokens(current)
  } catch (error) {
    if (isPoolRefusal(error)) return afterRefusal(current, error)
    throw new NotSentError(errorMessage(error), { cause: error })
  }
  const latest = syncSession()
  if (latest?.claims.sub === current.claims.sub) return startSession({ ...latest, ...changes })
  // The sign-out that came in between knew only the old token.
  if (changes.refreshToken && changes.refreshToken !== current.refreshToken) revokeToken(changes.refreshToken)
  throw signedOut()
}

const refreshes = new WeakMap<Session, Promise<Session>>()

/** Calls that hold the same stale tokens share one refresh. */
export function refreshSession(stale: Session): Promise<Session> {
  const shared = refreshes.get(stale) ?? inTurn(() => refresh(stale))
  refreshes.set(stale, shared)
  shared.catch(() => refreshes.delete(stale))
  return shared
}

/** The current sign-in, refreshed first if it is about to expire. */
export async function freshSession(): Promise<Session> {
  const current = session.get()
  if (!current) throw signedOut()
  return isAboutToExpire(current) ? refreshSession(current) : current
}
