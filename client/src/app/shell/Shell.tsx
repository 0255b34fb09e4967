import clsx from 'clsx'
import { type ReactNode, useState } from 'react'
import { useSearchParams } from 'react-router-dom'
import type { CurrentAccount } from '~portal/domain/accounts/account'
import { useViewer } from '~portal/domain/users/viewer'
import { Logo } from '~portal/ui/Logo'
import { MAIN_ID } from '../layouts/PageSlot'
import { BottomMenu } from './BottomMenu'
import { Footer } from './Footer'
import { Header } from './Header'
import { navigationFor } from './menu-items'
import { Navigation } from './Navigation'
import styles from './Shell.module.css'
import { MenuCounts, useMenuCounts } from './use-menu-counts'

interface ShellProps {
  /** The page's account, or else the one last selected. */
  account?: CurrentAccount
  isAccountLoading: boolean
  hasPageCode: boolean
  children: ReactNode
}

export function Shell({ account, isAccountLoading, hasPageCode, children }: ShellProps): ReactNode {
  const viewer = useViewer()
  const [query] = useSearchParams()
  const groups = isAccountLoading ? [] : navigationFor(viewer, account, query.get('asOf'))
  // The counts wait for the first page, whose calls come first and may be the same ones.
  const [hasHadPage, setHadPage] = useState(false)
  if (hasPageCode && !hasHadPage) setHadPage(true)
  const counts = useMenuCounts(hasHadPage ? account : undefined)
  return (
    <MenuCounts value={counts}>
      <div className={styles.shell}>
        <aside className={clsx(styles.sidebar, 'screen-only')} aria-label="Sidebar">
          <div className={styles.sidebarContent}>
            <Logo />
            <Navigation groups={groups} />
          </div>
        </aside>
        <div className={styles.column}>
          <Header account={account} groups={groups} isAccountLoading={isAccountLoading} />
          <main id={MAIN_ID} tabIndex={-1} className={styles.main}>
            {children}
          </main>
          <Footer account={account} />
          <BottomMenu groups={groups} />
        </div>
      </div>
    </MenuCounts>
  )
}
