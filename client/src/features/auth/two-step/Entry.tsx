import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { Muted, Row } from '~portal/ui/Layout'
import styles from './TwoStep.module.css'

interface EntryProps {
  icon: LucideIcon
  title: string
  badge: ReactNode
  detail: string
  /** Its buttons. */
  children: ReactNode
}

/** A method or a device, in its list. */
export function Entry({ icon: Icon, title, badge, detail, children }: EntryProps): ReactNode {
  return (
    <li>
      <Icon size={20} aria-hidden />
      <div className={styles.text}>
        <Row>
          <strong>{title}</strong>
          {badge}
        </Row>
        <Muted small>{detail}</Muted>
      </div>
      <Row>{children}</Row>
    </li>
  )
}
