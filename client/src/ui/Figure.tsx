import clsx from 'clsx'
import type { ReactNode } from 'react'
import { type FigureOptions, formatMoney, formatNumber, formatPercent, MISSING } from '~portal/lib/format'
import styles from './Figure.module.css'

interface FigureProps extends FigureOptions {
  value: number | null | undefined
  /** `percent` takes a fraction, and a currency code takes minor units. A plain number needs none; null is an unknown currency. */
  unit?: string | null
  /** Leaves a signed figure black. Colour is for a difference or a problem, and would drown among every return. */
  plain?: boolean
}

/** Every figure in the portal. With `signed` it is a gain or a loss, and has a sign and a colour. */
export function Figure({ value, unit, plain, ...options }: FigureProps): ReactNode {
  const text =
    unit === 'percent'
      ? formatPercent(value, options)
      : unit !== undefined
        ? formatMoney(value, unit, options)
        : formatNumber(value, options)
  const direction = options.signed && !plain && { '+': styles.gain, '−': styles.loss }[text.charAt(0)]
  return <span className={clsx(styles.figure, direction)}>{text}</span>
}

export interface Fact {
  label: string
  value: ReactNode
  note?: ReactNode
}

function FactList({ items, list, value: valueClass }: { items: Fact[]; list?: string; value?: string }): ReactNode {
  return (
    <dl className={list}>
      {items.map(({ label, value, note }) => (
        <div key={label}>
          <dt className={styles.label}>{label}</dt>
          <dd className={valueClass}>{value ?? MISSING}</dd>
          {note && <dd className={styles.note}>{note}</dd>}
        </div>
      ))}
    </dl>
  )
}

/** Headline figures. */
export function Stats({ items }: { items: Fact[] }): ReactNode {
  return <FactList items={items} list={styles.stats} value={styles.statValue} />
}

/** Labelled details. */
export function Facts({ items }: { items: Fact[] }): ReactNode {
  return <FactList items={items} list={styles.facts} value={styles.factValue} />
}
