import { ArrowLeft } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { links } from '~portal/lib/links'
import styles from './Auth.module.css'
import { useEntryState } from './entry-state'

export function AuthPanel({
  title,
  lead,
  children,
}: {
  title: string
  lead?: ReactNode
  children: ReactNode
}): ReactNode {
  return (
    <div className={styles.panel}>
      <div className={styles.heading}>
        <h1>{title}</h1>
        {lead && <p>{lead}</p>}
      </div>
      {children}
    </div>
  )
}

export function BackToSignIn(): ReactNode {
  return (
    <Link to={links.login} state={useEntryState()} className={styles.link}>
      <ArrowLeft size={16} aria-hidden />
      Back to sign in
    </Link>
  )
}
