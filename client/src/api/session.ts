import * as z from 'zod'
import { sessionStorageKey, storedSession, type StoredSession } from '../../contract/stored-session'
import { getConfig } from '../lib/config'
import { HttpError } from '../lib/errors'
import { createStore, useStore } from '../lib/store'
import { callUserPool, isPoolRefusal } from './user-pool'

const EXPIRY_MARGIN_SECONDS = 60

const idClaims = z.object({ sub: z.string(), email: z.string(), iat: z.number(), exp: z.number() })
const refreshReply = z.object({ AuthenticationResult: z.object({ IdToken: z.string(), AccessToken: z.string() }) })

export type Session = StoredSession & { claims: z.output<typeof idClaims> }

export const session = createStore<Session | null>(null)
export const useSession = (): Session | null => useStore(session)

const storageKey = (): string => sessionStorageKey(getConfig().identity.clientId)
const nowSeconds = (): number => Date.now() / 1000

function decodeClaims(idToken: string): Session['claims'] {
  const payload = z.util.base64urlToUint8Array(idToken.split('.')[1] ?? '')
  return idClaims.parse(JSON.parse(new TextDecoder().decode(payload)))
}

function readStored(): Session | null {
  try {
    const stored = storedSession.parse(JSON.parse(localStorage.getItem(storageKey()) ?? ''))
    return { ...stored, claims: decodeClaims(stored.idToken) }
  } catch {
    return null
  }
}

/** Reads the stored sign-in, and follows what other tabs do to it. */
export function restoreSession(): void {
  session.set(readStored())
  window.addEventListener('storage', ({ key }) => {
    if (key === null || key === storageKey()) session.set(readStored())
  })
}

export function startSession(tokens: Omit<StoredSession, 'clockDriftSeconds'>): Session {
  const claims = decodeClaims(tokens.idToken)
  const stored = storedSession.parse({ ...tokens, clockDriftSeconds: nowSeconds() - claims.iat })
  const started = { ...stored, claims }
  localStorage.setItem(storageKey(), JSON.stringify(stored))
  session.set(started)
  return started
}

export function endSession(): void {
  localStorage.removeItem(storageKey())
  session.set(null)
}

const signedOut = (): HttpError => new HttpError(401, 'You have been signed out. Please sign in again.', 'Unauthorized')

async function refresh(stale: Session): Promise<Session> {
  const stillCurrent = (): boolean => session.get()?.refreshToken === stale.refreshToken
  const input = {
    AuthFlow: 'REFRESH_TOKEN_AUTH',
    ClientId: getConfig().identity.clientId,
    AuthParameters: { REFRESH_TOKEN: stale.refreshToken },
  }
  const reply = await callUserPool('InitiateAuth', input).catch((error: unknown) => {
    if (isPoolRefusal(error) && stillCurrent()) endSession()
    throw error
  })
  if (!stillCurrent()) throw signedOut()
  const { IdToken, AccessToken } = refreshReply.parse(reply).AuthenticationResult
  return startSession({ ...stale, idToken: IdToken, accessToken: AccessToken })
}

const refreshes = new WeakMap<Session, Promise<Session>>()

/** Calls that hold the same stale tokens share one refresh. */
export function refreshSession(stale: Session): Promise<Session> {
  const shared = refreshes.get(stale) ?? refresh(stale)
  refreshes.set(stale, shared)
  shared.catch(() => refreshes.delete(stale))
  return shared
}

/** The current sign-in, refreshed first if it is about to expire by the issuer's clock. */
export async function freshSession(): Promise<Session> {
  const current = session.get()
  if (!current) throw signedOut()
  const secondsLeft = current.claims.exp - (nowSeconds() - current.clockDriftSeconds)
  return secondsLeft < EXPIRY_MARGIN_SECONDS ? refreshSession(current) : current
}
