import { useEffect } from 'react'
import { type Middleware, unstable_serialize as serialize } from 'swr'
import { freshReads } from './fresh-reads'

/** SWR reuses a reply for two seconds, even if a write has come between. With this, a page that opens then asks again. */
export const reloadAfterWrite: Middleware = (useNext) =>
  function useFresh(key, fetcher, config) {
    const cacheKey = serialize(key)
    const read: typeof fetcher =
      fetcher &&
      ((...args: unknown[]) => {
        freshReads.add(cacheKey)
        return fetcher(...args)
      })
    const query = useNext(key, read, config)
    const { mutate } = query
    const { revalidateIfStale } = config
    useEffect(() => {
      if (cacheKey && revalidateIfStale && !freshReads.has(cacheKey)) void mutate()
    }, [cacheKey, revalidateIfStale, mutate])
    return query
  }
