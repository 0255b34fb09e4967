import type { ReactNode } from 'react'
import type { NavigationGroup } from './menu-items'
import styles from './Navigation.module.css'
import { SectionLink } from './SectionLink'

export function Navigation({ groups, onFollow }: { groups: NavigationGroup[]; onFollow?: () => void }): ReactNode {
  return (
    <nav aria-label="Main">
      {groups.map(({ title = '', items }) => (
        <div key={title}>
          {title && <p className={styles.groupTitle}>{title}</p>}
          {items.map(({ label, to, icon: Icon, isInternal }) => (
            <SectionLink key={to} to={to} className={styles.link} onClick={onFollow}>
              <Icon size={17} aria-hidden />
              <span className={styles.label}>{label}</span>
              {isInternal && <span className={styles.tag}>Internal</span>}
            </SectionLink>
          ))}
        </div>
      ))}
    </nav>
  )
}
