import type { ReactNode } from 'react'
import { describeLeftOut, leftOut } from '~shared/reading/left-out'
import { Alert } from './Alert'
import styles from './LeftOutNote.module.css'

/** Says how many rows of a reply or a list could not be read, if any. */
export function LeftOutNote({ of }: { of: unknown }): ReactNode {
  const count = leftOut(of)
  return (
    count > 0 && (
      <div className={styles.note} data-note>
        <Alert tone="warning">{describeLeftOut(count)}</Alert>
      </div>
    )
  )
}
