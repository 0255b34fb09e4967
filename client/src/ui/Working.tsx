import type { ReactNode } from 'react'
import { formatNumber } from '~portal/lib/format'
import { Button } from './Button'
import { ProgressBar } from './ProgressBar'
import styles from './Working.module.css'

interface WorkingProps {
  label: string
  done: number
  total: number
  stopLabel: string
  onStop: () => void
}

/** The progress of work that goes through many rows, for a flush card. */
export function Working({ label, done, total, stopLabel, onStop }: WorkingProps): ReactNode {
  return (
    <div className={styles.working} aria-busy>
      <div className={styles.progress}>
        <p>
          <strong>{label}:</strong> {formatNumber(done)} of {formatNumber(total)}
        </p>
        <ProgressBar label={label} fraction={total && done / total} />
      </div>
      <Button onPress={onStop}>{stopLabel}</Button>
    </div>
  )
}
