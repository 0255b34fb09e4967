import { ChevronRight, ExternalLink } from 'lucide-react'
import { type ReactNode, useEffect, useRef } from 'react'
import { useRemembered } from './keep-place'
import styles from './parts.module.css'

export function List({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.list}>{children}</ul>
}

interface ExpandableProps {
  summary: ReactNode
  aside?: ReactNode
  action?: ReactNode
  startsOpen?: boolean
  /** With it, the item is still open when the user comes back to the page. */
  memoryKey?: string
  children: ReactNode
}

/** An item of a `List`. Its details are rendered only while it is open. */
export function Expandable({
  summary,
  aside,
  action,
  startsOpen = false,
  memoryKey,
  children,
}: ExpandableProps): ReactNode {
  const [toggled, setToggled] = useRemembered<boolean>(memoryKey)
  const isOpen = toggled ?? startsOpen
  const item = useRef<HTMLLIElement>(null)
  useEffect(() => {
    // The page was drawn anew around it, and the button that had the focus is gone.
    if (!startsOpen || document.activeElement !== document.body) return
    item.current?.querySelector('summary')?.focus()
    item.current?.scrollIntoView({ block: 'nearest' })
  }, [startsOpen])
  return (
    <li className={styles.item} ref={item}>
      <details
        open={isOpen}
        onToggle={({ currentTarget: { open } }) => setToggled(open === startsOpen ? undefined : open)}
      >
        <summary className={styles.summary}>
          <ChevronRight size={16} aria-hidden />
          <span className={styles.summaryText}>
            {summary}
            <span className={styles.aside}>{aside}</span>
          </span>
        </summary>
        {isOpen && <div className={styles.details}>{children}</div>}
      </details>
      {action}
    </li>
  )
}

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.section}>
      <h3>{title}</h3>
      {children}
    </div>
  )
}

export function CodeBlock({ label, children }: { label: string; children: string }): ReactNode {
  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- What scrolls must be reachable by keyboard.
    <pre className={styles.code} role="group" aria-label={label} tabIndex={0}>
      {children}
    </pre>
  )
}

export function NewTabLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <a href={href} target="_blank" rel="noreferrer" className={styles.external}>
      {children}
      <ExternalLink size={14} aria-hidden />
    </a>
  )
}

/** The buttons at the end of a table's row. */
export function Actions({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.actions}>{children}</div>
}

/** A cell's content that takes a line of its own, where a narrow screen stacks the table. */
export function Wide({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.wide}>{children}</div>
}
