import * as z from 'zod'
import { sessionStorageKey, storedSession, type StoredSession } from '../../contract/stored-session'
import { getConfig } from '../lib/config'
import { HttpError } from '../lib/errors'
import { createStore, useStore } from '../lib/store'
import { readReply } from './transport'
import { callUserPool, isPoolRefusal, requestHostedTokens } from './user-pool'

const EXPIRY_MARGIN_SECONDS = 60

const idClaims = z.object({
  sub: z.string(),
  email: z.string(),
  iat: z.number(),
  exp: z.number(),
  'custom:passwordUpdatedDate': z.string().optional(),
  'custom:maxLoginDays': z.string().optional(),
})
const refreshReply = z.object({ AuthenticationResult: z.object({ IdToken: z.string(), AccessToken: z.string() }) })

export type Session = StoredSession & { claims: z.output<typeof idClaims> }
/** `expired` when the pool refused a refresh. Only then does the next sign-in return to the same page. */
export type SessionEnding = 'signed-out' | 'expired'

export const session = createStore<Session | null>(null)
export const useSession = (): Session | null => useStore(session)

let ending: SessionEnding | undefined
/** How the last sign-in of this page ended, if one did. */
export const lastEnding = (): SessionEnding | undefined => ending

const storageKey = (): string => sessionStorageKey(getConfig().identity.clientId)

/** The servers' time in milliseconds. The token's issue time tells how far the browser's clock is off. */
export const serverNow = (): number => Date.now() - (session.get()?.clockDriftSeconds ?? 0) * 1000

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

function followStorage(): void {
  const stored = readStored()
  if (!stored && session.get()) ending = 'signed-out'
  if (JSON.stringify(stored) !== JSON.stringify(session.get())) session.set(stored)
}

/** Reads the stored sign-in, and follows what other tabs do to it, also while this page sat in the back/forward cache. */
export function restoreSession(): void {
  followStorage()
  window.addEventListener('storage', followStorage)
  window.addEventListener('pageshow', followStorage)
}

function store(values: StoredSession): Session {
  const stored = storedSession.parse(values)
  const current = { ...stored, claims: decodeClaims(stored.idToken) }
  localStorage.setItem(storageKey(), JSON.stringify(stored))
  session.set(current)
  return current
}

export function startSession(tokens: Omit<StoredSession, 'clockDriftSeconds'>): Session {
  return store({ ...tokens, clockDriftSeconds: Date.now() / 1000 - decodeClaims(tokens.idToken).iat })
}

export function markPasswordSet(): void {
  const current = readStored()
  if (current) store({ ...current, justSetPassword: true })
}

/** Forgets the sign-in in this browser. `signOut` also tells the pool. */
export function endSession(how: SessionEnding = 'signed-out'): void {
  ending = how
  localStorage.removeItem(storageKey())
  session.set(null)
}

const signedOut = (): HttpError => new HttpError(401, 'You have been signed out. Please sign in again.', 'Unauthorized')

async function renewTokens({ method, refreshToken }: Session): Promise<{ idToken: string; accessToken: string }> {
  if (method === 'sso') {
    const tokens = await requestHostedTokens({ grant_type: 'refresh_token', refresh_token: refreshToken })
    return { idToken: tokens.id_token, accessToken: tokens.access_token }
  }
  const reply = await callUserPool('InitiateAuth', {
    AuthFlow: 'REFRESH_TOKEN_AUTH',
    ClientId: getConfig().identity.clientId,
    AuthParameters: { REFRESH_TOKEN: refreshToken },
  })
  const { IdToken, AccessToken } = readReply(refreshReply, reply).AuthenticationResult
  return { idToken: IdToken, accessToken: AccessToken }
}

async function refresh(stale: Session): Promise<Session> {
  // Storage rather than memory, because another tab's sign-out reaches memory a moment later.
  const stillCurrent = (): boolean => readStored()?.refreshToken === stale.refreshToken
  const tokens = await renewTokens(stale).catch((error: unknown) => {
    if (!isPoolRefusal(error)) throw error
    if (stillCurrent()) endSession('expired')
    throw signedOut()
  })
  if (!stillCurrent()) throw signedOut()
  return startSession({ ...stale, ...readStored(), ...tokens })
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
  const secondsLeft = current.claims.exp - serverNow() / 1000
  return secondsLeft < EXPIRY_MARGIN_SECONDS ? refreshSession(current) : current
}
