import type { ReactNode } from 'react'
import { MISSING } from '~portal/lib/format'
import styles from './Chart.module.css'

export interface Share {
  label: string
  value: number | null
  colour?: string
}

interface BarListProps {
  label: string
  items: Share[]
  format: (value: number) => string
  /** The value of a full bar. The largest item, if not given. */
  max?: number
}

/** Labelled horizontal bars, 37 px each. It is its own table, and light enough for a dashboard card. */
export function BarList({
  label,
  items,
  format,
  max = Math.max(...items.map(({ value }) => Math.abs(value ?? 0))),
}: BarListProps): ReactNode {
  return (
    <ul className={styles.entries} aria-label={label}>
      {items.map(({ label, value, colour = 'var(--accent)' }) => (
        <li key={label}>
          <div className={styles.entry}>
            {label}
            <strong>{value === null ? MISSING : format(value)}</strong>
          </div>
          <div className={styles.track}>
            <div style={{ width: `${Math.min(1, Math.abs(value ?? 0) / (max || 1)) * 100}%`, background: colour }} />
          </div>
        </li>
      ))}
    </ul>
  )
}
