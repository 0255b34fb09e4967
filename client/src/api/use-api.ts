import useSWR, { type SWRConfiguration, type SWRResponse } from 'swr'
import type { Endpoint, ReplyOf, RequestOf } from '~contract/endpoint'
import { call } from './call'

export type ApiQuery<E extends Endpoint> = SWRResponse<ReplyOf<E>, Error>

/** Reads an endpoint. With a null request it waits. For a request that the user changes there is `useFilteredApi`. */
export function useApi<E extends Endpoint>(
  endpoint: E,
  request: RequestOf<E> | null,
  options?: SWRConfiguration<ReplyOf<E>, Error> & { keepPreviousData?: never },
): ApiQuery<E> {
  return useSWR(
    request && [endpoint.name, request],
    ([, sent]: [string, RequestOf<E>]) => call(endpoint, sent),
    options,
  )
}
