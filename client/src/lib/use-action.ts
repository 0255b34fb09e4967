import { useRef, useState } from 'react'
import { notify } from './notices'
import { Abandoned } from './questions'
import { whilePending } from './unsaved'

export interface Action<Args extends unknown[]> {
  /** Resolves to whether it succeeded. While one run is under way, another is ignored. */
  run: (...args: Args) => Promise<boolean>
  isPending: boolean
}

/** Something that the user starts. A failure is shown as a notice, unless `onError` deals with it. */
export function useAction<Args extends unknown[]>(
  perform: (...args: Args) => Promise<unknown>,
  onError: (error: unknown) => void = notify.failure,
): Action<Args> {
  const [isPending, setPending] = useState(false)
  // State would be too late for the second half of a double click.
  const running = useRef(false)
  const run = async (...args: Args): Promise<boolean> => {
    if (running.current) return false
    running.current = true
    setPending(true)
    try {
      await perform(...args)
      return true
    } catch (error) {
      if (!(error instanceof Abandoned)) onError(error)
      return false
    } finally {
      running.current = false
      setPending(false)
    }
  }
  return { run, isPending }
}

/** An action that reads before it writes. Its change is on its way from the first of those calls. */
export function useSaving<Args extends unknown[]>(
  perform: (...args: Args) => Promise<unknown>,
  onError?: (error: unknown) => void,
): Action<Args> {
  return useAction((...args: Args) => whilePending(perform(...args)), onError)
}
