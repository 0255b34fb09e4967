import { type ReactNode, useId } from 'react'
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
  return (
    <section className={styles.card} aria-labelledby={title ? titleId : undefined}>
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
