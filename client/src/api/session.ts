import * as z from 'zod'
import { sessionStorageKey, storedSession, type StoredSession } from '~contract/stored-session'
import { getConfig } from '~portal/lib/config'
import { createStore, useStore } from '~portal/lib/store'
import { readStored } from '~portal/lib/stored'
import { formsWithInput } from '~portal/lib/unsaved'
import { claimsOf } from './claims'

const idClaims = z.looseObject({
  sub: z.string(),
  email: z.string(),
  iat: z.number(),
  exp: z.number(),
  auth_time: z.number().optional(),
  identities: z
    .array(z.object({ providerName: z.string() }))
    .optional()
    .catch(undefined),
  'custom:passwordUpdatedDate': z.string().optional(),
  'custom:maxLoginDays': z.string().optional(),
})
const withClaims = storedSession.transform((stored) => ({
  ...stored,
  claims: idClaims.parse(claimsOf(stored.idToken)),
}))
export type Session = z.output<typeof withClaims>

/**
 * `expired` is a refresh that the pool refused, and `elsewhere` a sign-out in another tab while this one had unsaved
 * input. Unless they signed out, the user returns to their page and input.
 */
export const sessionEnding = z.object({
  how: z.enum(['signed-out', 'expired', 'idle', 'elsewhere']),
  userId: z.string().optional(),
})
export type SessionEnding = z.output<typeof sessionEnding>

export const session = createStore<Session | null>(null)
export const useSession = (): Session | null => useStore(session)

/** How the last sign-in of this page ended, if one did. */
export const lastEnding = createStore<SessionEnding | undefined>(undefined)

/** The key of something that belongs to this app client's sign-ins. */
export const storageKey = (name: string): string => `client-portal.${name}.${getConfig().identity.clientId}`
const sessionKey = (): string => sessionStorageKey(getConfig().identity.clientId)

/** The servers' time in milliseconds. The token's issue time tells how far the browser's clock is off. */
export const serverNow = (): number => Date.now() - (session.get()?.clockDriftSeconds ?? 0) * 1000

function adopt(stored: Session | null, how: SessionEnding['how']): void {
  const before = session.get()
  if (JSON.stringify(stored) === JSON.stringify(before)) return
  lastEnding.set(stored ? undefined : { how, userId: before?.claims.sub })
  session.set(stored)
}

/** Takes over what other tabs have stored, which otherwise reaches this one a moment later. */
export function syncSession(): Session | null {
  const how = readStored(localStorage, storageKey('ending'), sessionEnding)?.how ?? 'signed-out'
  // Nobody was asked about this tab's input.
  const wouldLoseInput = how === 'signed-out' && formsWithInput.get() > 0
  adopt(readStored(localStorage, sessionKey(), withClaims) ?? null, wouldLoseInput ? 'elsewhere' : how)
  return session.get()
}

/** Reads the stored sign-in, and follows what other tabs do to it, also while this page sat in the back/forward cache. */
export function restoreSession(): void {
  syncSession()
  window.addEventListener('storage', syncSession)
  window.addEventListener('pageshow', syncSession)
}

function store(values: StoredSession): Session {
  const current = withClaims.parse(values)
  localStorage.removeItem(storageKey('ending'))
  localStorage.setItem(sessionKey(), JSON.stringify(storedSession.parse(values)))
  lastEnding.set(undefined)
  session.set(current)
  return current
}

export function startSession(tokens: Omit<StoredSession, 'clockDriftSeconds'>): Session {
  return store({ ...tokens, clockDriftSeconds: Date.now() / 1000 - idClaims.parse(claimsOf(tokens.idToken)).iat })
}

/** Whether a sign-in has ended in this browser, in whatever way, and none has begun since. */
export const followsSignOut = (): boolean => localStorage.getItem(storageKey('ending')) !== null

export function markPasswordSet(): void {
  const current = syncSession()
  if (current) store({ ...current, justSetPassword: true })
}

/** Forgets the sign-in in this browser, and tells the other tabs why. `signOut` also tells the pool. */
export function endSession(how: SessionEnding['how'] = 'signed-out'): void {
  localStorage.setItem(storageKey('ending'), JSON.stringify({ how }))
  localStorage.removeItem(sessionKey())
  adopt(null, how)
}
