import { useEffect, useSyncExternalStore } from 'react'

export interface Store<Value> {
  get: () => Value
  set: (value: Value) => void
  subscribe: (listener: () => void) => () => void
}

/** A value that lives outside React, for state that code outside components also changes. */
export function createStore<Value>(initial: Value): Store<Value> {
  let current = initial
  const listeners = new Set<() => void>()
  return {
    get: () => current,
    set(value) {
      current = value
      for (const listener of listeners) listener()
    },
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
  }
}

export function useStore<Value>(store: Store<Value>): Value {
  return useSyncExternalStore(store.subscribe, store.get)
}

/** Counts the component in the store for as long as `isCounted` holds. */
export function useCounted(store: Store<number>, isCounted: boolean): void {
  useEffect(() => {
    if (!isCounted) return
    store.set(store.get() + 1)
    return () => store.set(store.get() - 1)
  }, [store, isCounted])
}
