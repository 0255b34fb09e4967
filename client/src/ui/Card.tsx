import { type ReactNode, use, useId } from 'react'
import { PreviewContext } from '~portal/lib/print'
import styles from './Card.module.css'
import { Row } from './Layout'

interface CardProps {
  title?: ReactNode
  description?: ReactNode
  actions?: ReactNode
  /** Without padding, for a table that runs from edge to edge. */
  flush?: boolean
  children: ReactNode
}

export function Card({ title, description, actions, flush, children }: CardProps): ReactNode {
  const titleId = useId()
  // In a document the sections are the landmarks, and two of them may have a card of the same name.
  const isLandmark = !use(PreviewContext) && title
  return (
    <section className={styles.card} aria-labelledby={isLandmark ? titleId : undefined}>
      {title && (
        <div className={styles.header}>
          <div>
            <h2 id={titleId}>{title}</h2>
            {description && <p className={styles.description}>{description}</p>}
          </div>
          {actions && <Row>{actions}</Row>}
        </div>
      )}
      <div className={flush ? styles.flush : styles.body}>{children}</div>
    </section>
  )
}
