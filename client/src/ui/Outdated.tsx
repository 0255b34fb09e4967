import { type ReactNode, useLayoutEffect } from 'react'
import { outdatedViews } from '~portal/lib/outdated-views'
import styles from './Outdated.module.css'
import { Spinner } from './Spinner'

/** Fades what answers an earlier choice, and keeps it off paper. It stays in place, so the focus does too. */
export function Outdated({ when, children }: { when: boolean; children: ReactNode }): ReactNode {
  useLayoutEffect(() => {
    if (!when) return
    outdatedViews.set(outdatedViews.get() + 1)
    return () => outdatedViews.set(outdatedViews.get() - 1)
  }, [when])
  return (
    <div className={styles.frame}>
      {when && (
        <div className={styles.anchor}>
          <p role="status" className={styles.label}>
            <Spinner size={16} /> Loading your selection
          </p>
        </div>
      )}
      <div aria-busy={when} className={styles.content}>
        {children}
      </div>
    </div>
  )
}
