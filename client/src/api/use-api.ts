import { useEffect } from 'react'
import useSWR, { type SWRConfiguration, type SWRResponse, unstable_serialize as serialize, useSWRConfig } from 'swr'
import type { Endpoint, ReplyOf, RequestOf } from '../../contract/endpoint'
import { call } from './call'
import { freshReads } from './fresh-reads'

export type ApiQuery<E extends Endpoint> = SWRResponse<ReplyOf<E>, Error>

/** Reads an endpoint. With a null request it waits. */
export function useApi<E extends Endpoint>(
  endpoint: E,
  request: RequestOf<E> | null,
  options?: SWRConfiguration<ReplyOf<E>, Error>,
): ApiQuery<E> {
  const key = request && [endpoint.name, request]
  const cacheKey = serialize(key)
  const read = ([, sent]: [string, RequestOf<E>]): Promise<ReplyOf<E>> => {
    freshReads.add(cacheKey)
    return call(endpoint, sent)
  }
  const query = useSWR<ReplyOf<E>, Error>(key, read, options)
  const { mutate } = query
  // SWR reuses a reply for two seconds, even if a write has come between.
  useEffect(() => {
    if (cacheKey && !freshReads.has(cacheKey)) void mutate()
  }, [cacheKey, mutate])
  return query
}

/** After a write: reloads what is on screen from these endpoints. Pages that open later reload by themselves. */
export function useReload(): (...endpoints: Endpoint[]) => Promise<unknown> {
  const { mutate } = useSWRConfig()
  return (...endpoints) => mutate((key) => Array.isArray(key) && endpoints.some(({ name }) => name === key[0]))
}
