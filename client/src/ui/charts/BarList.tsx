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
  /** The whole that the items are parts of, which fills a track. Without one, the bars get an axis. */
  max?: number
  /** Where the bars start. Ratios that lie around 100% differ visibly only from there. */
  baseline?: number
}

/** Round ends that take in every value. */
function axisOver(values: number[]): [low: number, high: number] {
  const [low, high] = [Math.min(...values), Math.max(...values)]
  if (low === high) return [low, low + 1]
  const step = 10 ** Math.floor(Math.log10(high - low))
  return [Math.floor(low / step) * step, Math.ceil(high / step) * step]
}

/** Labelled horizontal bars, 37 px each. It is its own table, and light enough for a dashboard card. */
export function BarList({ label, items, format, max, baseline = 0 }: BarListProps): ReactNode {
  const [low, high] = max === undefined ? axisOver([baseline, ...items.flatMap(({ value }) => value ?? [])]) : [0, max]
  const percentAt = (value: number): number => Math.min(1, Math.max(0, (value - low) / (high - low || 1))) * 100
  const start = percentAt(baseline)
  return (
    <div>
      <ul className={styles.entries} aria-label={label}>
        {items.map(({ label, value, colour = 'var(--accent)' }) => {
          const end = percentAt(value ?? baseline)
          return (
            <li key={label}>
              <div className={styles.entry}>
                {label}
                <strong>{value === null ? MISSING : format(value)}</strong>
              </div>
              <div className={styles.track}>
                <div
                  style={{
                    marginLeft: `${Math.min(start, end)}%`,
                    width: `${Math.abs(end - start)}%`,
                    background: colour,
                  }}
                />
              </div>
            </li>
          )
        })}
      </ul>
      {max === undefined && items.some(({ value }) => value !== null) && (
        <div className={styles.axis} aria-hidden>
          <span>{format(low)}</span>
          {start > 20 && start < 80 && <span style={{ left: `${start}%` }}>{format(baseline)}</span>}
          <span>{format(high)}</span>
        </div>
      )}
    </div>
  )
}
