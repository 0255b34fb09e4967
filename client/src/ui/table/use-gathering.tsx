import clsx from 'clsx'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import type { AllRows, Progress } from '~portal/lib/export/export-column'
import { formatNumber } from '~portal/lib/format'
import { notify } from '~portal/lib/notices'
import { Button } from '../Button'
import { ProgressBar } from '../ProgressBar'
import styles from './Gathering.module.css'

interface Gatherer {
  /** Resolves to nothing if it was cancelled. `check` may refuse to go on, by throwing. */
  gather: <Row>(rows: AllRows<Row>, check?: (progress: Progress) => void) => Promise<readonly Row[] | undefined>
  /** The progress, with a button to cancel. */
  panel: ReactNode
}

/** Fetches every page of a list while the user watches. Leaving the page stops it. */
export function useGathering(purpose: 'export' | 'print'): Gatherer {
  const [progress, setProgress] = useState<Progress>()
  const running = useRef<AbortController>(undefined)
  useEffect(
    () => () => {
      if (running.current) notify.info(`The ${purpose} was stopped, because its list was closed.`)
      running.current?.abort()
    },
    [purpose],
  )

  const gather: Gatherer['gather'] = async (rows, check) => {
    if (typeof rows !== 'function') return rows
    const { signal } = (running.current = new AbortController())
    const cancelled = new Promise<undefined>((resolve) => signal.addEventListener('abort', () => resolve(undefined)))
    const onProgress = (next: Progress): void => {
      check?.(next)
      // A call that was under way may end after the others have failed.
      if (running.current?.signal === signal) setProgress(next)
    }
    setProgress({ done: 0, total: null })
    try {
      return await Promise.race([rows({ signal, onProgress }), cancelled])
    } finally {
      running.current = undefined
      setProgress(undefined)
    }
  }

  const panel = progress && (
    <section className={clsx(styles.panel, 'screen-only')} aria-label={`Preparing the ${purpose}`}>
      <div className={styles.progress}>
        <p role="status">
          <strong>Preparing the {purpose}</strong>
        </p>
        <ProgressBar label="Rows fetched" fraction={progress.total ? progress.done / progress.total : 0} />
        <p>
          {formatNumber(progress.done)}
          {progress.total !== null && ` of ${formatNumber(progress.total)}`} rows
        </p>
      </div>
      <Button onPress={() => running.current?.abort()}>Cancel</Button>
    </section>
  )
  return { gather, panel }
}
