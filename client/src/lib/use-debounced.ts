import { useEffect, useState } from 'react'

export const LIST_DELAY_MS = 500

/** Follows `value` once it has stopped changing. The first value is not delayed. Values are compared as JSON. */
export function useDebounced<Value>(value: Value, delayMs = LIST_DELAY_MS): Value {
  const json = JSON.stringify(value)
  const [settled, setSettled] = useState(value)
  useEffect(() => {
    const timer = setTimeout(() => setSettled(JSON.parse(json) as Value), delayMs)
    return () => clearTimeout(timer)
  }, [json, delayMs])
  return settled
}
