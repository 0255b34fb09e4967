import type { ReactNode } from 'react'
import { formatDate } from '~portal/lib/format'
import { EmptyState, type Loadable, Loaded, Skeleton } from '~portal/ui/ViewState'
import styles from './Cards.module.css'

interface LoadedReportProps<Report> {
  query: Loadable<{ report: Report | null }>
  nothing: string
  children: (report: Report) => ReactNode
}

export function LoadedReport<Report>({ query, nothing, children }: LoadedReportProps<Report>): ReactNode {
  return (
    <Loaded query={query} skeleton={<Skeleton height={200} />}>
      {({ report }) =>
        report ? (
          children(report)
        ) : (
          <EmptyState title={nothing}>Your relationship manager can tell you more.</EmptyState>
        )
      }
    </Loaded>
  )
}

interface GlanceProps {
  figure: ReactNode
  /** What the figure is. */
  caption: string
  asOf: string | null
  badge?: ReactNode
  children: ReactNode
}

/** A card's telling figure, above a small chart or a short list. */
export function Glance({ figure, caption, asOf, badge, children }: GlanceProps): ReactNode {
  return (
    <div className={styles.card}>
      <div>
        <div className={styles.headline}>
          <span className={styles.figure}>{figure}</span>
          {badge}
        </div>
        <p className={styles.caption}>
          {caption} · {formatDate(asOf)}
        </p>
      </div>
      <div>{children}</div>
    </div>
  )
}

export function Rows({ rows }: { rows: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className={styles.rows}>
      {rows.map(([label, value], index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  )
}
