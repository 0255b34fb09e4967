import { useRef, useState } from 'react'
import { dismissNotice, notices, notify } from './notices'
import { Abandoned } from './questions'

export interface Action<Args extends unknown[]> {
  /** Resolves to whether it succeeded. While one run is under way, another is ignored. */
  run: (...args: Args) => Promise<boolean>
  isPending: boolean
  /** The text that `onError` returned for the last run, to show in place. */
  failure?: string
}

/**
 * The one way to run something that the user starts. A failure is shown as a notice, unless `onError` deals with it or
 * returns a text for `failure`. Either way, it is taken back when the next run begins.
 */
export function useAction<Args extends unknown[]>(
  perform: (...args: Args) => Promise<unknown>,
  onError: (error: unknown) => unknown = notify.failure,
): Action<Args> {
  const [isPending, setPending] = useState(false)
  const [failure, setFailure] = useState<string>()
  // State would be too late for the second half of a double click.
  const running = useRef(false)
  const failureNotices = useRef<number[]>([])

  function report(error: unknown): void {
    const before = notices.get()
    const text = onError(error)
    if (typeof text === 'string') setFailure(text)
    failureNotices.current = notices.get().flatMap((notice) => (before.includes(notice) ? [] : notice.id))
  }

  const run = async (...args: Args): Promise<boolean> => {
    if (running.current) return false
    running.current = true
    setPending(true)
    setFailure(undefined)
    failureNotices.current.forEach(dismissNotice)
    try {
      await perform(...args)
      return true
    } catch (error) {
      if (!(error instanceof Abandoned)) report(error)
      return false
    } finally {
      running.current = false
      setPending(false)
    }
  }
  return { run, isPending, failure }
}
