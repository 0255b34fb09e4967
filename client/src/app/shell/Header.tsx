import clsx from 'clsx'
import type { ReactNode } from 'react'
import type { CurrentAccount } from '~portal/domain/accounts/account'
import { useViewer } from '~portal/domain/users/viewer'
import { ButtonLink } from '~portal/ui/Button'
import { Logo } from '~portal/ui/Logo'
import { AccountSwitcher } from './AccountSwitcher'
import styles from './Header.module.css'
import { type NavigationGroup, visitorLinks } from './menu-items'
import { SearchButton } from './SearchButton'
import { UserMenu } from './UserMenu'

interface HeaderProps {
  account?: CurrentAccount
  groups: NavigationGroup[]
  isAccountLoading: boolean
}

export function Header({ account, groups, isAccountLoading }: HeaderProps): ReactNode {
  const viewer = useViewer()
  return (
    <header className={clsx(styles.header, 'screen-only')}>
      <div className={styles.logo}>
        <Logo compact />
      </div>
      <div className={styles.switcher}>{!isAccountLoading && <AccountSwitcher account={account} />}</div>
      {visitorLinks(viewer, account).map(({ label, to, icon }) => (
        <ButtonLink key={to} to={to} icon={icon} variant="quiet" className={styles.visitorLink}>
          {label}
        </ButtonLink>
      ))}
      <SearchButton account={account} groups={groups} isAccountLoading={isAccountLoading} />
      <UserMenu account={account} />
    </header>
  )
}
