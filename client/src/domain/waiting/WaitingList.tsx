import clsx from 'clsx'
import { CircleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { errorMessage } from '~portal/lib/errors'
import { Button } from '~portal/ui/Button'
import type { Waiting, WaitingItem } from './waiting'
import styles from './WaitingList.module.css'

/** With `inline` each item takes one line, where there is room for it. */
export function WaitingList({ items, inline }: { items: WaitingItem[]; inline?: boolean }): ReactNode {
  if (items.length === 0) return null
  return (
    <ul className={clsx(styles.list, inline ? styles.inline : styles.stacked)}>
      {items.map(({ key, title, detail, tone, to }) => (
        <li key={key}>
          <Link to={to} title={title}>
            <span>{title}</span> {detail && <small data-tone={tone}>{detail}</small>}
          </Link>
        </li>
      ))}
    </ul>
  )
}

/** The first few, and a last line that leads to the rest. */
export function firstOf(items: WaitingItem[], most: number, to: string): WaitingItem[] {
  if (items.length <= most) return items
  return [...items.slice(0, most - 1), { key: 'more', title: `and ${items.length - most + 1} more`, detail: '', to }]
}

/** Names each source that failed or was only partly read. */
export function WaitingGaps({ sources }: { sources: Waiting[] }): ReactNode {
  return sources.map(({ name, data, error, isValidating, mutate }) =>
    error ? (
      <div key={name} role="alert" className={styles.gap}>
        <CircleAlert size={16} aria-hidden />
        <p>
          {name} could not be loaded. <small>{errorMessage(error)}</small>
        </p>
        <Button variant="quiet" onPress={() => void mutate()} isPending={isValidating}>
          Try again
        </Button>
      </div>
    ) : (
      data?.isPartial && (
        <div key={name} role="status" className={styles.gap}>
          <CircleAlert size={16} aria-hidden />
          <p>{name} could be read only in part, so something may be missing here.</p>
        </div>
      )
    ),
  )
}
