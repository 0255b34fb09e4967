import type { ReactNode } from 'react'
import { present } from '~portal/lib/arithmetic'
import styles from './Chart.module.css'

interface SparklineProps {
  label: string
  values: (number | null)[]
  /** A level to draw as a dashed line. */
  reference?: number | null
  height?: number
}

/** A trend without axes, for a dashboard card. Plain SVG, so that the dashboard loads no chart library. */
export function Sparkline({ label, values, reference, height = 96 }: SparklineProps): ReactNode {
  const known = values.filter(present)
  if (known.length < 2) return null
  const spanned = [...known, reference].filter(present)
  const [low, high] = [Math.min(...spanned), Math.max(...spanned)]
  const y = (value: number): number => 92 - ((value - low) / (high - low || 1)) * 88
  const last = values.length - 1
  const points = values.flatMap((value, index) => (value === null ? [] : `${index},${y(value).toFixed(2)}`)).join(' ')
  return (
    <svg
      className={styles.sparkline}
      height={height}
      viewBox={`0 0 ${last} 100`}
      preserveAspectRatio="none"
      role="img"
      aria-label={label}
    >
      <polygon points={`0,100 ${points} ${last},100`} fill="var(--accent-soft)" />
      {present(reference) && (
        <line x2={last} y1={y(reference)} y2={y(reference)} stroke="var(--line-strong)" strokeDasharray="4 4" />
      )}
      <polyline points={points} fill="none" stroke="var(--accent)" strokeWidth={2} strokeLinejoin="round" />
    </svg>
  )
}
