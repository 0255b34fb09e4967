import { useEffect, useState } from 'react'

const RELOADED_AT = 'client-portal.reloaded-at'
const RELOAD_PAUSE_MS = 60_000

export type Loader<Value> = () => Promise<{ default: Value }>

const loaded = new WeakMap<Loader<unknown>, unknown>()

/**
 * A deployment removes the files that an open page still refers to, and a reload fetches the new ones. If that was
 * just tried, or the browser is offline, it would not help.
 */
export function reloadOnce(): boolean {
  if (!navigator.onLine || Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) < RELOAD_PAUSE_MS) return false
  sessionStorage.setItem(RELOADED_AT, String(Date.now()))
  location.reload()
  return true
}

/**
 * A module's default export, or undefined until it has arrived. Unlike `lazy`, it loads while the data does, and
 * does not hold its fallback on screen for a minimum time.
 */
export function useModule<Value>(load: Loader<Value> | undefined): Value | undefined {
  const [, setArrivals] = useState(0)
  useEffect(() => {
    if (!load || loaded.has(load)) return
    load().then(
      (module) => {
        loaded.set(load, module.default)
        setArrivals((count) => count + 1)
      },
      (error: unknown) => {
        if (reloadOnce()) return
        // Thrown from an update, it reaches the crash page.
        setArrivals(() => {
          throw error
        })
      },
    )
  }, [load])
  return load && (loaded.get(load) as Value | undefined)
}
