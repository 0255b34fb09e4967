import { type Fund, fundsApi, type FundSort } from '~contract/funds'
import { leftOut, withLeftOut } from '~shared/reading/left-out'
import { useFilteredApi } from '~portal/api/use-filtered-api'
import { useAccount } from '~portal/domain/accounts/account'
import { freshSession } from '~portal/api/refresh'
import { useStore } from '~portal/lib/store'
import type { Loadable } from '~portal/ui/ViewState'
import { DEFAULT_SORT, sortFunds } from '../fund'
import { watchlistQueue } from './portal-queue'
import { type Change, withChange } from './queue'

export interface Watchlist extends Loadable<Fund[]> {
  has: (fund: Fund) => boolean
  toggle: (fund: Fund) => void
}

/** The server's list, with the changes that it has not yet confirmed laid over it. */
export function useWatchlist(sort: FundSort = DEFAULT_SORT): Watchlist {
  const clientId = useAccount().id
  const list = useFilteredApi(fundsApi.listWatchlist, { query: sort, body: { clientId } })
  const changes = useStore(watchlistQueue.unconfirmed).filter((change) => change.clientId === clientId)
  const data = list.data && withLeftOut(sortFunds(changes.reduce(withChange, list.data.data), sort), leftOut(list.data))
  const has = ({ isin }: Fund): boolean => data?.some((fund) => fund.isin === isin) ?? false

  // After a sign-out the list is gone, and updating it is refused.
  const onSaved = (change: Change): Promise<unknown> =>
    list
      .mutate((loaded) => loaded && { data: withChange(loaded.data, change) }, { revalidate: false })
      .catch(() => null)

  function toggle(fund: Fund): void {
    // A closing page has no time to renew its token, so that is done now. If it fails, the call itself will say so.
    freshSession().catch(() => undefined)
    watchlistQueue.request({ clientId, fund, watched: !has(fund), onSaved })
  }

  const { error, isValidating, isOutdated } = list
  return { data, error, isValidating, isOutdated, mutate: () => list.mutate(), has, toggle }
}
