import { useSWRConfig } from 'swr'
import type { ReplyOf, RequestOf } from '~contract/endpoint'
import { type Fund, fundsApi, type FundSort } from '~contract/funds'
import { leftOut, withLeftOut } from '~shared/reading/left-out'
import { useFilteredApi } from '~portal/api/use-filtered-api'
import { useWrite } from '~portal/api/use-write'
import { useAccount } from '~portal/domain/accounts/account'
import { freshSession } from '~portal/api/refresh'
import { useStore } from '~portal/lib/store'
import type { Loadable } from '~portal/ui/ViewState'
import { DEFAULT_SORT, sortFunds } from '../fund'
import { watchlistQueue } from './portal-queue'
import { withChange } from './queue'

type ListCall = typeof fundsApi.listWatchlist

export interface Watchlist extends Loadable<Fund[]> {
  has: (fund: Fund) => boolean
  toggle: (fund: Fund) => void
}

/** The server's list, with the changes that it has not yet confirmed laid over it. */
export function useWatchlist(sort: FundSort = DEFAULT_SORT): Watchlist {
  const clientId = useAccount().id
  const write = useWrite()
  const { mutate } = useSWRConfig()
  const list = useFilteredApi(fundsApi.listWatchlist, { query: sort, body: { clientId } })
  const changes = useStore(watchlistQueue.unconfirmed).filter((change) => change.clientId === clientId)
  const data = list.data && withLeftOut(sortFunds(changes.reduce(withChange, list.data.data), sort), leftOut(list.data))
  const has = ({ isin }: Fund): boolean => data?.some((fund) => fund.isin === isin) ?? false

  const inAnyOrder = (key: unknown): boolean =>
    Array.isArray(key) &&
    key[0] === fundsApi.listWatchlist.name &&
    (key[1] as RequestOf<ListCall>).body.clientId === clientId

  function toggle(fund: Fund): void {
    // A closing page has no time to renew its token, so that is done now. If it fails, the call itself will say so.
    freshSession().catch(() => undefined)
    watchlistQueue.request({
      clientId,
      fund,
      watched: !has(fund),
      write,
      onSettled: (saved) =>
        mutate<ReplyOf<ListCall>>(
          inAnyOrder,
          (loaded) => (loaded && saved ? { data: withChange(loaded.data, saved) } : loaded),
          { revalidate: false },
        ),
    })
  }

  const { error, isValidating, isOutdated } = list
  return { data, error, isValidating, isOutdated, mutate: () => list.mutate(), has, toggle }
}
