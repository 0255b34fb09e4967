import { useLayoutEffect, useState } from 'react'
import { useLocation } from 'react-router-dom'

// Coming back to a page finds it as it was left. The tab's storage keeps that through a reload or the badge's link.

function recall<Value>(key: string, otherwise: Value): Value {
  const stored = sessionStorage.getItem(`console ${key}`)
  return stored === null ? otherwise : (JSON.parse(stored) as Value)
}

function remember(key: string, value: unknown): void {
  if (value === undefined) sessionStorage.removeItem(`console ${key}`)
  else sessionStorage.setItem(`console ${key}`, JSON.stringify(value))
}

/** State that outlasts its component, if it has a key. */
export function useRemembered<Value>(key: string | undefined): [Value | undefined, (value: Value | undefined) => void] {
  const [value, setValue] = useState(() => (key ? recall<Value | undefined>(key, undefined) : undefined))
  const change = (next: Value | undefined): void => {
    if (key) remember(key, next)
    setValue(next)
  }
  return [value, change]
}

/** The address of a page with its last search and filters, in the given sandbox. */
export function useLastAddress(): (path: string, sandboxId: string | undefined) => string {
  const { pathname, search } = useLocation()
  useLayoutEffect(() => remember(`query ${pathname}`, search), [pathname, search])
  return (path, sandboxId) => {
    const query = new URLSearchParams(path === pathname ? search : recall(`query ${path}`, ''))
    if (sandboxId) query.set('sandbox', sandboxId)
    else query.delete('sandbox')
    return query.size > 0 ? `${path}?${query}` : path
  }
}

export function useLastScroll(): void {
  const { pathname } = useLocation()
  useLayoutEffect(() => {
    const key = `scroll ${pathname}`
    const top = recall(key, 0)
    const listening = new AbortController()
    const { signal } = listening
    // The page may have to load its content before it is that long.
    const growth = new ResizeObserver(() => {
      scrollTo({ top })
      if (scrollY >= top) growth.disconnect()
    })
    growth.observe(document.body)
    for (const type of ['wheel', 'pointerdown', 'keydown'])
      addEventListener(type, () => growth.disconnect(), { signal })
    addEventListener('scroll', () => remember(key, Math.floor(scrollY)), { signal })
    return () => {
      growth.disconnect()
      listening.abort()
    }
  }, [pathname])
}
