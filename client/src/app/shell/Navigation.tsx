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
          {items.map((item) => (
            <SectionLink key={item.to} item={item} className={styles.link} onClick={onFollow}>
              <item.icon size={17} aria-hidden />
              <span className={styles.label}>{item.label}</span>
              {item.isInternal && <span className={styles.tag}>Internal</span>}
            </SectionLink>
          ))}
        </div>
      ))}
    </nav>
  )
}
