import { fundsApi } from '~contract/funds'
import { call } from '~portal/api/call'
import { session } from '~portal/api/session'
import { DEFAULT_SORT, nameOf } from '../fund'
import { WatchlistQueue } from './queue'

/** It lives outside React, so a change outlasts the page and the account in which it was made. */
export const watchlistQueue = new WatchlistQueue(({ clientId, fund, watched, write }, options) => {
  const params = { id: fund.isin }
  const about = `You ${watched ? 'added' : 'removed'} ${nameOf(fund)} ${watched ? 'to' : 'from'} your watchlist`
  const outlivesPage = { ...options, about, keepalive: true }
  async function isSaved(): Promise<boolean> {
    const { data } = await call(fundsApi.listWatchlist, { query: DEFAULT_SORT, body: { clientId } })
    return data.some(({ isin }) => isin === fund.isin) === watched
  }
  return watched
    ? write(fundsApi.addFundFavourite, { params, query: { clientId } }, { isSaved }, outlivesPage)
    : write(fundsApi.removeFundFavourite, { params, body: { clientId } }, { isSaved }, outlivesPage)
})

let author = session.get()

session.subscribe(() => {
  const previous = author
  author = session.get()
  if (previous && previous.claims.sub !== author?.claims.sub) watchlistQueue.flush({ idToken: previous.idToken })
})

window.addEventListener('pagehide', () => watchlistQueue.flush({ idToken: author?.idToken }))
