import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { MISSING } from '~portal/lib/format'
import { CONSOLE_PATHS } from '~workbench/protocol/console-paths'
import { useSandbox } from '../control'
import styles from './Tables.module.css'

const SHORT_LENGTH = 48

export const textOf = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value))

/** A cell's value. A long one is folded. */
export function Value({ of: value }: { of: unknown }): ReactNode {
  if (value === null || value === undefined) return MISSING
  const text = textOf(value)
  if (text.length <= SHORT_LENGTH) return text
  return (
    <details className={styles.long}>
      <summary>{text.slice(0, SHORT_LENGTH)}…</summary>
      {text}
    </details>
  )
}

interface RowsLinkProps {
  table: string
  where: Record<string, unknown>
  children: ReactNode
}

/** To the rows of a table that have these values. */
export function RowsLink({ table, where, children }: RowsLinkProps): ReactNode {
  const filter = new URLSearchParams(Object.entries(where).map(([column, value]) => [column, textOf(value)]))
  const query = new URLSearchParams({ sandbox: useSandbox().state.id, tab: 'tables', table, where: String(filter) })
  return <Link to={`${CONSOLE_PATHS.data}?${query}`}>{children}</Link>
}
