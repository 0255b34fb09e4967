import clsx from 'clsx'
import { ArrowLeft } from 'lucide-react'
import { type ReactNode, useEffect } from 'react'
import { Link } from 'react-router-dom'
import { inheritHeadingFocus } from '~portal/lib/focus-heading'
import { Row } from './Layout'
import styles from './Page.module.css'

interface PageProps {
  title: string
  description?: ReactNode
  back?: { to: string; label: string }
  actions?: ReactNode
  /** For forms and reading matter. */
  narrow?: boolean
  children: ReactNode
}

export function Page({ title, description, back, actions, narrow, children }: PageProps): ReactNode {
  useEffect(inheritHeadingFocus, [])
  return (
    <div className={clsx(styles.page, narrow && styles.narrow)}>
      <div className={styles.header}>
        <div className={styles.heading}>
          {back && (
            <Link to={back.to} className={clsx(styles.back, 'screen-only')}>
              <ArrowLeft size={16} aria-hidden />
              {back.label}
            </Link>
          )}
          <h1>{title}</h1>
          {description && <div className={styles.description}>{description}</div>}
        </div>
        {actions && <Row>{actions}</Row>}
      </div>
      {children}
    </div>
  )
}
