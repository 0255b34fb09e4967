import type { ReactNode } from 'react'
import { ProgressBar as AriaProgressBar } from 'react-aria-components'
import styles from './ProgressBar.module.css'

export function ProgressBar({ label, fraction }: { label: string; fraction: number }): ReactNode {
  const percent = Math.floor(fraction * 100)
  return (
    <AriaProgressBar aria-label={label} value={percent} className={styles.track}>
      <div className={styles.fill} style={{ width: `${percent}%` }} />
    </AriaProgressBar>
  )
}
