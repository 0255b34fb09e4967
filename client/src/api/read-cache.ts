import { useEffect } from 'react'
import { unstable_serialize as serialize, useSWRConfig } from 'swr'

let current: ReturnType<typeof useSWRConfig> | undefined

/** Lets `refresh` reach the signed-in user's cache, since a write may end long after its page has gone. */
export function useRefreshableCache(): void {
  const config = useSWRConfig()
  useEffect(() => {
    current = config
    return () => (current = undefined)
  }, [config])
}

/** Of the named reads, or of all without names, it reads those on screen again and forgets the others. */
export async function refresh(names?: readonly string[]): Promise<void> {
  if (!current) return
  const { cache, mutate } = current
  const isStale = (key: unknown): key is [string] => Array.isArray(key) && (names?.includes(key[0] as string) ?? true)
  const reloaded = mutate(isStale)
  const isOffScreen = (key: unknown): boolean => isStale(key) && !cache.get(serialize(key))?.isValidating
  // After a sign-out the cache has gone, and refuses.
  await Promise.allSettled([reloaded, mutate(isOffScreen, undefined, { revalidate: false })])
}
