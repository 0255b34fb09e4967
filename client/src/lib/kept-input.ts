import { createContext, type Dispatch, type SetStateAction, use, useEffect, useState } from 'react'
import * as z from 'zod'
import { readStored } from './stored'
import { formsWithInput } from './unsaved'

// When a sign-in is cut short, the page's input is put aside in the tab's own storage, which lasts through single
// sign-on's redirects and ends with the tab.

const KEY = 'client-portal.kept-input'

const keptInput = z.object({ userId: z.string(), path: z.string(), values: z.record(z.string(), z.unknown()) })

const sources = new Map<string, () => unknown>()
let claimed: z.output<typeof keptInput> | undefined

export function keepInput(userId: string): void {
  const entries = [...sources].map(([name, read]) => [name, read()] as const).filter(([, value]) => value !== undefined)
  const path = location.pathname
  // A second ending may come before the page has had its input back.
  const values = { ...(claimed?.path === path && claimed.values), ...Object.fromEntries(entries) }
  claimed = undefined
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ userId, path, values }))
  } catch (error) {
    console.warn('The input is too large to be kept.', error)
  }
}

export function forgetInput(): void {
  sessionStorage.removeItem(KEY)
  claimed = undefined
}

/** Whoever signs in next either gets the input back, or destroys it. */
export function claimInput(userId: string): void {
  claimed = readStored(sessionStorage, KEY, keptInput)
  if (claimed?.userId !== userId) forgetInput()
}

// It stays in storage until its form is back. From then on the browser asks before a reload.
formsWithInput.subscribe(() => claimed && formsWithInput.get() > 0 && sessionStorage.removeItem(KEY))

function take(name: string): void {
  delete claimed?.values[name]
  if (claimed && Object.keys(claimed.values).length === 0) forgetInput()
}

/** Tells apart the input of forms that are alike, where a page has several. */
export const KeptScope = createContext('')

/**
 * Gives back, once, what `read` gave when the user's last sign-in was cut short on this page. That must be JSON, or
 * undefined for nothing. The name must be unique on the page, or in its `KeptScope`.
 */
export function useKeptInput<Value>(ownName: string, read: () => Value | undefined): Value | undefined {
  const name = use(KeptScope) + ownName
  const [kept] = useState(() => (claimed?.path === location.pathname ? (claimed.values[name] as Value) : undefined))
  useEffect(() => {
    if (kept !== undefined) take(name)
    sources.set(name, read)
    return () => void sources.delete(name)
  })
  return kept
}

/** State that goes with a form: its step, whether its dialog is open, or the record as it was when the form opened. */
export function useKeptState<Value>(name: string, initial: Value): [Value, Dispatch<SetStateAction<Value>>] {
  const kept = useKeptInput(name, (): { value: Value } => ({ value }))
  const [value, setValue] = useState<Value>(kept ? kept.value : initial)
  return [value, setValue]
}
