// A cache key is a list that starts with its endpoint's name, which is how `refresh` finds what a write has made stale.
import { useId } from 'react'
import useSWR, { type SWRConfiguration, type SWRResponse } from 'swr'
import type { Endpoint, ReplyOf, RequestOf } from '~contract/endpoint'
import { call } from './call'

export type Query<Data> = SWRResponse<Data, Error>
export type ApiQuery<E extends Endpoint> = Query<ReplyOf<E>>
type QueryOptions<Data> = SWRConfiguration<Data, Error> & { keepPreviousData?: never }

/** Reads an endpoint. With a null request it waits. For a request that the user changes there is `useFilteredApi`. */
export function useApi<E extends Endpoint>(
  endpoint: E,
  request: RequestOf<E> | null,
  options?: QueryOptions<ReplyOf<E>>,
): ApiQuery<E> {
  return useSWR(
    request && [endpoint.name, request],
    ([, sent]: [string, RequestOf<E>]) => call(endpoint, sent),
    options,
  )
}

/**
 * A read that takes more than one plain call, and goes stale with `endpoint`. With null for `args` it waits.
 * `load` is part of the key, so declare it outside the component.
 * @example useRead(documentsApi.listDocuments, fetchAllDocuments, [request])
 */
export function useRead<Args extends unknown[], Data>(
  endpoint: Pick<Endpoint, 'name'>,
  load: (...args: Args) => Promise<Data>,
  args: NoInfer<Args> | null,
  options?: QueryOptions<Data>,
): Query<Data> {
  return useSWR(args && [endpoint.name, args, load], ([, given]: [string, Args]) => load(...given), options)
}

/** For this visit alone: it neither starts from a cached copy, nor is read again when a write makes others stale. */
export function useReadOnce<Args extends unknown[], Data>(
  load: (...args: Args) => Promise<Data>,
  args: NoInfer<Args>,
): Query<Data> {
  return useSWR({ visit: useId(), args }, (key) => load(...key.args), {
    revalidateOnReconnect: false,
    revalidateOnFocus: false,
    shouldRetryOnError: false,
  })
}
