import { fundsApi } from '../../../../contract/funds'
import { call } from '../../../api/call'
import { session } from '../../../api/session'
import { WatchlistQueue } from './queue'

/** It lives outside React, so a change outlasts the page and the account in which it was made. */
export const watchlistQueue = new WatchlistQueue(({ clientId, fund, watched }, options) => {
  const params = { id: fund.isin }
  const outlivesPage = { ...options, keepalive: true }
  return watched
    ? call(fundsApi.addFundFavourite, { params, query: { clientId } }, outlivesPage)
    : call(fundsApi.removeFundFavourite, { params, body: { clientId } }, outlivesPage)
})

let author = session.get()

session.subscribe(() => {
  const previous = author
  author = session.get()
  if (previous && previous.claims.sub !== author?.claims.sub) watchlistQueue.flush({ idToken: previous.idToken })
})

window.addEventListener('pagehide', () => watchlistQueue.flush({ idToken: author?.idToken }))
