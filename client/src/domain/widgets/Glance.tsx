import type { ReactNode } from 'react'
import { formatDate } from '~portal/lib/format'
import { Skeleton } from '~portal/ui/ViewState'
import styles from './Glance.module.css'

/** As high as a card's content is on a wide screen. */
export const CARD_HEIGHT = 148
export const CARD_SKELETON = <Skeleton height={CARD_HEIGHT} />

interface GlanceProps {
  figure: ReactNode
  /** What the figure is. */
  caption: string
  asOf?: string | null
  /** How the figure has moved. */
  change?: ReactNode
  badge?: ReactNode
  children: ReactNode
}

/** A dashboard card's telling figure, above a small chart or a short list. A phone shows only the figure. */
export function Glance({ figure, caption, asOf, change, badge, children }: GlanceProps): ReactNode {
  return (
    <div className={styles.glance}>
      <div>
        <div className={styles.headline}>
          <span className={styles.figure}>{figure}</span>
          {badge}
        </div>
        <p className={styles.caption}>
          {caption}
          {asOf !== undefined && (
            <>
              {' '}
              · <span>{formatDate(asOf)}</span>
            </>
          )}
        </p>
        {change && <p className={styles.change}>{change}</p>}
      </div>
      <div className={styles.detail}>{children}</div>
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
