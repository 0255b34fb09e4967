import * as z from 'zod'
import { type Fund, fundsApi } from '~contract/funds'
import { call, type CallOptions } from '~portal/api/call'
import { session } from '~portal/api/session'
import { writeSwitch } from '~portal/api/write-switch'
import { saveAndTell } from '~portal/domain/editing/tell'
import { readStored } from '~portal/lib/stored'
import { DEFAULT_SORT, nameOf } from '../fund'
import { INTERRUPTED_CHANGES } from './interrupted'
import { type Change, lastWords, WatchlistQueue } from './queue'

async function readStar({ clientId, fund }: Change): Promise<{ watched: boolean }> {
  const { data } = await call(fundsApi.listWatchlist, { query: DEFAULT_SORT, body: { clientId } })
  return { watched: data.some(({ isin }) => isin === fund.isin) }
}

function send(change: Change, options?: CallOptions): Promise<boolean> {
  const { clientId, fund, watched, onSaved } = change
  const params = { id: fund.isin }
  const outlivesPage = { ...options, about: `${nameOf(fund)} on your watchlist`, keepalive: true }
  const star = { ...outlivesPage, read: () => readStar(change), sets: ['watched', watched] as const }
  const flip = watched
    ? writeSwitch(fundsApi.addFundFavourite, { params, query: { clientId } }, star)
    : writeSwitch(fundsApi.removeFundFavourite, { params, body: { clientId } }, star)
  return saveAndTell(
    { ...flip, subject: `watchlist ${clientId} ${fund.isin}`, send: () => flip.send().then(() => onSaved?.(change)) },
    `${nameOf(fund)} could not be ${watched ? 'added to' : 'removed from'} your watchlist.`,
  )
}

/** It lives outside React, so a change outlasts the page and the account in which it was made. */
export const watchlistQueue = new WatchlistQueue(send)

let author = session.get()

session.subscribe(() => {
  const previous = author
  author = session.get()
  if (previous && previous.claims.sub !== author?.claims.sub) watchlistQueue.flush({ idToken: previous.idToken })
})

window.addEventListener('pagehide', () => {
  const changes = lastWords(watchlistQueue.unconfirmed.get())
  watchlistQueue.flush({ idToken: author?.idToken })
  if (changes.length === 0) return
  sessionStorage.setItem(INTERRUPTED_CHANGES, JSON.stringify({ userId: author?.claims.sub, changes }))
})

// A page that comes back from the browser's cache hears the outcome itself.
window.addEventListener('pageshow', ({ persisted }) => persisted && sessionStorage.removeItem(INTERRUPTED_CHANGES))

const interrupted = z.object({
  userId: z.string(),
  changes: z.array(z.object({ clientId: z.string(), fund: z.custom<Fund>(), watched: z.boolean() })),
})

/** A page that is closing cannot hear of a failure, so the tab's next page sends again what has not arrived. */
export async function resumeInterrupted(): Promise<void> {
  const left = readStored(sessionStorage, INTERRUPTED_CHANGES, interrupted)
  sessionStorage.removeItem(INTERRUPTED_CHANGES)
  if (!left || left.userId !== session.get()?.claims.sub) return
  for (const change of left.changes)
    if ((await readStar(change).catch(() => undefined))?.watched !== change.watched) await send(change)
}
