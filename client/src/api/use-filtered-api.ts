import useSWR, { unstable_serialize as serialize, useSWRConfig } from 'swr'
import type { Endpoint, ReplyOf, RequestOf } from '~contract/endpoint'
import { useDebounced } from '~portal/lib/use-debounced'
import { call } from './call'
import type { Query } from './use-api'

export type FilteredQuery<Data> = Query<Data> & {
  /** `data` answers an earlier request than the one that the controls now show. */
  isOutdated: boolean
}

function useFiltered<Data>(
  key: unknown[] | null,
  load: (key: unknown[]) => Promise<Data>,
  typed: unknown,
): FilteredQuery<Data> {
  const isTyping = JSON.stringify(useDebounced(typed)) !== JSON.stringify(typed)
  const query = useSWR<Data, Error>(isTyping ? null : key, load, { keepPreviousData: true })
  const isAnswered = useSWRConfig().cache.get(serialize(key))?.data !== undefined && !isTyping
  return { ...query, isOutdated: query.data !== undefined && !isAnswered }
}

/**
 * Reads an endpoint whose request the user changes: a period, a filter, a sort or a page. The last reply holds the
 * layout until the next has come, and `Loaded` marks it. A change of `typed` waits until the typing has paused.
 */
export function useFilteredApi<E extends Endpoint>(
  endpoint: E,
  request: RequestOf<E> | null,
  typed: unknown = null,
): FilteredQuery<ReplyOf<E>> {
  return useFiltered(request && [endpoint.name, request], ([, sent]) => call(endpoint, sent as RequestOf<E>), typed)
}

/** The same for a read that takes more than one plain call, as in `useRead`. */
export function useFilteredRead<Args extends unknown[], Data>(
  endpoint: Pick<Endpoint, 'name'>,
  load: (...args: Args) => Promise<Data>,
  args: NoInfer<Args> | null,
  typed: unknown = null,
): FilteredQuery<Data> {
  return useFiltered(args && [endpoint.name, args, load], ([, given]) => load(...(given as Args)), typed)
}
