import { useCallback, useEffect, useState } from 'react'

const RELOADED_AT = 'client-portal.reloaded-at'
const RELOAD_PAUSE_MS = 60_000

export const OFFLINE = 'You are offline. Try again when your connection is back.'
const NOT_FETCHED =
  'A part of the portal could not be fetched. Check your connection. If it is fine, save your work and reload this page.'

export type Loader<Value> = () => Promise<{ default: Value }>

const loaded = new WeakMap<Loader<unknown>, unknown>()

export const isLoaded = (load: Loader<unknown>): boolean => loaded.has(load)

/**
 * A deployment removes the files that an open page still refers to, and a reload fetches the new ones. If that was
 * just tried, or the portal's host cannot be reached, it would not help.
 */
export async function reloadOnce(): Promise<boolean> {
  const isReachable = await fetch('/config.json', { cache: 'no-store' }).catch(() => false)
  if (!isReachable || Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) < RELOAD_PAUSE_MS) return false
  sessionStorage.setItem(RELOADED_AT, String(Date.now()))
  location.reload()
  return true
}

/** A module's default export. Rejects with a message that a user can read. */
export async function loadModule<Value>(load: Loader<Value>): Promise<Value> {
  if (!loaded.has(load)) {
    // Chromium remembers a failed import until the next reload, so one that is sure to fail is not tried.
    if (!navigator.onLine) throw new Error(OFFLINE)
    const module = await load().catch((cause: unknown) => {
      throw new Error(NOT_FETCHED, { cause })
    })
    loaded.set(load, module.default)
  }
  return loaded.get(load) as Value
}

/** Shaped like a call's result, so that a view shows it in the same way. */
export interface ModuleQuery<Value> {
  data: Value | undefined
  error: unknown
  isValidating: false
  mutate: () => void
}

/**
 * A module's default export, once it has arrived. Unlike `lazy`, it loads while the data does, does not hold its
 * fallback on screen for a minimum time, and tries again when the connection is back.
 */
export function useModule<Value>(load: Loader<Value> | undefined): ModuleQuery<Value> {
  const [outcome, setOutcome] = useState<{ load: Loader<Value>; error?: unknown }>()
  const data = load && (loaded.get(load) as Value | undefined)
  const isThere = data !== undefined
  const attempt = useCallback(() => {
    if (!load) return
    loadModule(load).then(
      () => setOutcome({ load }),
      (error: unknown) => setOutcome({ load, error }),
    )
  }, [load])
  useEffect(() => {
    if (isThere) return
    attempt()
    window.addEventListener('online', attempt)
    return () => window.removeEventListener('online', attempt)
  }, [attempt, isThere])
  const error = !data && outcome?.load === load ? outcome?.error : undefined
  return { data, error, isValidating: false, mutate: attempt }
}
