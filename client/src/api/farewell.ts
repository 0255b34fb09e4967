// The hosted sign-out leaves the portal and returns to a fresh sign-in page. What is to be said there waits in the tab.
import * as z from 'zod'
import { notify } from '~portal/lib/notices'
import { readStored } from '~portal/lib/stored'
import { lastEnding, session, sessionEnding, storageKey } from './session'

const farewell = sessionEnding.extend({
  notice: z.object({ kind: z.enum(['success', 'warning']), text: z.string() }).optional(),
  /** The page that the caller goes on to. */
  next: z.string().optional(),
})
export type Farewell = z.output<typeof farewell>

export function keepFarewell(left: Farewell): void {
  sessionStorage.setItem(storageKey('farewell'), JSON.stringify(left))
}

/** Runs before the router starts. */
export function resumeAfterSignOut(): void {
  const left = readStored(sessionStorage, storageKey('farewell'), farewell)
  sessionStorage.removeItem(storageKey('farewell'))
  if (!left || session.get()) return
  if (left.how !== 'signed-out') lastEnding.set(left)
  if (left.notice) notify[left.notice.kind](left.notice.text)
  if (left.next) history.replaceState(null, '', left.next)
}
