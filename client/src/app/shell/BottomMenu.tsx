import clsx from 'clsx'
import { Menu } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { lazyDialog } from '~portal/ui/lazy'
import type { NavigationGroup } from './menu-items'
import styles from './Navigation.module.css'
import { SectionLink } from './SectionLink'

const MOST_SHORTCUTS = 4

const Drawer = lazyDialog(() => import('./NavigationDrawer'))

/** Replaces the sidebar on narrow screens: the main pages, and a drawer with all of them. */
export function BottomMenu({ groups }: { groups: NavigationGroup[] }): ReactNode {
  const [isOpen, setOpen] = useState(false)
  const shortcuts = groups
    .flatMap(({ items }) => items)
    .filter(({ shortLabel }) => shortLabel)
    .slice(0, MOST_SHORTCUTS)
  return (
    <nav aria-label="Bottom menu" className={clsx(styles.bottomMenu, 'screen-only')}>
      {shortcuts.map((item) => (
        <SectionLink key={item.to} item={item}>
          <item.icon size={19} aria-hidden />
          {item.shortLabel}
        </SectionLink>
      ))}
      {groups.length > 0 && (
        <button type="button" aria-haspopup="dialog" aria-expanded={isOpen} onClick={() => setOpen(true)}>
          <Menu size={19} aria-hidden />
          Menu
        </button>
      )}
      {isOpen && <Drawer groups={groups} onClose={() => setOpen(false)} />}
    </nav>
  )
}
