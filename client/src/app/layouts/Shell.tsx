import clsx from 'clsx'
import { ChevronsUpDown, LogOut } from 'lucide-react'
import { type ReactNode, use } from 'react'
import { NavLink } from 'react-router-dom'
import { AccountContext } from '../../api/account'
import { endSession } from '../../api/session'
import { useViewer } from '../../api/viewer'
import { links } from '../../lib/links'
import { Button, ButtonLink } from '../../ui/Button'
import { Logo } from '../../ui/Logo'
import { Menu } from '../../ui/Menu'
import { clientNavigation, type NavigationGroup, staffNavigation } from './navigation'
import styles from './Shell.module.css'

function Navigation({ groups }: { groups: NavigationGroup[] }): ReactNode {
  return (
    <nav aria-label="Main">
      {groups.map(({ title = '', items }) => (
        <div key={title}>
          {title && <p className={styles.groupTitle}>{title}</p>}
          {items.map(({ label, to, icon: Icon }) => (
            <NavLink key={to} to={to} className={styles.link}>
              <Icon size={17} aria-hidden />
              {label}
            </NavLink>
          ))}
        </div>
      ))}
    </nav>
  )
}

export function Shell({ children }: { children: ReactNode }): ReactNode {
  const viewer = useViewer()
  const account = use(AccountContext)
  const groups = account ? clientNavigation(account) : viewer.isStaff ? staffNavigation(viewer) : []
  return (
    <div className={styles.shell}>
      <aside className={clsx(styles.sidebar, 'screen-only')} aria-label="Sidebar">
        <div className={styles.sidebarContent}>
          <Logo />
          <Navigation groups={groups} />
        </div>
      </aside>
      <div className={styles.column}>
        <header className={clsx(styles.header, 'screen-only')}>
          <ButtonLink to={links.selectClient} variant="quiet" icon={ChevronsUpDown}>
            {account?.name ?? 'Select an account'}
          </ButtonLink>
          <Menu actions={[{ label: 'Sign out', icon: LogOut, onAction: endSession }]}>
            <Button variant="quiet">{viewer.givenName}</Button>
          </Menu>
        </header>
        <main className={styles.main}>{children}</main>
      </div>
    </div>
  )
}
