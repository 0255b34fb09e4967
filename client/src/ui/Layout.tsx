import clsx from 'clsx'
import type { CSSProperties, ReactNode } from 'react'
import styles from './Layout.module.css'

interface Spaced {
  /** A step of the spacing scale. */
  gap?: 1 | 2 | 3 | 4 | 5 | 6
  children: ReactNode
}

const space = (step: number): string => `var(--space-${step})`

export function Stack({ gap = 4, children }: Spaced): ReactNode {
  return (
    <div className={styles.stack} style={{ gap: space(gap) }}>
      {children}
    </div>
  )
}

/** Side by side, wrapping when there is no room. */
export function Row({ gap = 2, justify, children }: Spaced & { justify?: 'end' | 'space-between' }): ReactNode {
  return (
    <div className={styles.row} style={{ gap: space(gap), justifyContent: justify }}>
      {children}
    </div>
  )
}

/** As many equal columns as fit. */
export function Grid({ gap = 4, minColumn = 240, children }: Spaced & { minColumn?: number }): ReactNode {
  return (
    <div className={styles.grid} style={{ gap: space(gap), '--column': `${minColumn}px` } as CSSProperties}>
      {children}
    </div>
  )
}

/** Two children: the main column and a narrower one beside it. */
export function Split({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.split}>{children}</div>
}

/** Search and filters, above a table in a flush card. */
export function Toolbar({ children }: { children: ReactNode }): ReactNode {
  return <div className={clsx(styles.toolbar, 'screen-only')}>{children}</div>
}

export function Muted({ small, children }: { small?: boolean; children: ReactNode }): ReactNode {
  return <span className={clsx(styles.muted, small && styles.small)}>{children}</span>
}
