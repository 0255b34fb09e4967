import clsx from 'clsx'
import type { ReactNode } from 'react'
import type { CurrentAccount } from '~portal/domain/accounts/account'
import { lastAccountId } from '~portal/domain/accounts/last-account'
import { useViewer } from '~portal/domain/users/viewer'
import { Logo } from '~portal/ui/Logo'
import { MAIN_ID } from '../layouts/PageSlot'
import { BottomMenu } from './BottomMenu'
import { Footer } from './Footer'
import { Header } from './Header'
import { navigationFor } from './menu-items'
import { Navigation } from './Navigation'
import styles from './Shell.module.css'

interface ShellProps {
  /** The page's account, or else the one last selected. */
  account?: CurrentAccount
  isAccountLoading: boolean
  children: ReactNode
}

export function Shell({ account, isAccountLoading, children }: ShellProps): ReactNode {
  const viewer = useViewer()
  const groups = isAccountLoading ? [] : navigationFor(viewer, account, lastAccountId())
  return (
    <div className={styles.shell}>
      <aside className={clsx(styles.sidebar, 'screen-only')} aria-label="Sidebar">
        <div className={styles.sidebarContent}>
          <Logo />
          <Navigation groups={groups} />
        </div>
      </aside>
      <div className={styles.column}>
        <Header account={account} isAccountLoading={isAccountLoading} />
        <main id={MAIN_ID} tabIndex={-1} className={styles.main}>
          {children}
        </main>
        <Footer account={account} />
        <BottomMenu groups={groups} />
      </div>
    </div>
  )
}
