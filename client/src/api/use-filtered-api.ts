import useSWR, { unstable_serialize as serialize, useSWRConfig } from 'swr'
import type { Endpoint, ReplyOf, RequestOf } from '~contract/endpoint'
import { useDebounced } from '~portal/lib/use-debounced'
import { call } from './call'
import type { ApiQuery } from './use-api'

export type FilteredQuery<E extends Endpoint> = ApiQuery<E> & {
  /** `data` answers an earlier request than the one that the controls now show. */
  isOutdated: boolean
}

/**
 * Reads an endpoint whose request the user changes: a period, a filter, a sort or a page. The last reply holds the
 * layout until the next has come, and `Loaded` marks it. A change of `typed` waits until the typing has paused.
 */
export function useFilteredApi<E extends Endpoint>(
  endpoint: E,
  request: RequestOf<E> | null,
  typed: unknown = null,
): FilteredQuery<E> {
  const isTyping = JSON.stringify(useDebounced(typed)) !== JSON.stringify(typed)
  const key: [string, RequestOf<E>] | null = request && [endpoint.name, request]
  const query = useSWR<ReplyOf<E>, Error>(
    isTyping ? null : key,
    ([, sent]: [string, RequestOf<E>]) => call(endpoint, sent),
    {
      keepPreviousData: true,
    },
  )
  const isAnswered = useSWRConfig().cache.get(serialize(key))?.data !== undefined && !isTyping
  return { ...query, isOutdated: query.data !== undefined && !isAnswered }
}
