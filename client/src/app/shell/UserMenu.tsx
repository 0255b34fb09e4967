import { ChevronDown, LogOut, MonitorOff } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from 'react-aria-components'
import { useNavigate } from 'react-router-dom'
import { accountsApi } from '~contract/accounts'
import type { CurrentAccount } from '~portal/domain/accounts/account'
import { signOut, signOutEverywhere } from '~portal/api/sign-out'
import { useApi } from '~portal/api/use-api'
import { useViewer } from '~portal/domain/users/viewer'
import { departSafely } from '~portal/lib/unsaved'
import { Avatar } from '~portal/ui/Avatar'
import { Menu } from '~portal/ui/Menu'
import styles from './Header.module.css'
import { settingsLinks, visitorLinks } from './menu-items'

export function UserMenu({ account }: { account?: CurrentAccount }): ReactNode {
  const viewer = useViewer()
  const navigate = useNavigate()
  // Initials stand in for a picture that is absent, on its way or out of reach.
  const avatar = useApi(accountsApi.getOwnAvatar, {}).data?.avatar
  const actions = [
    ...[...visitorLinks(viewer, account), ...settingsLinks(viewer, account)].map(({ label, to, icon }) => ({
      label,
      icon,
      onAction: () => navigate(to),
    })),
    { label: 'Sign out', icon: LogOut, onAction: () => departSafely(signOut) },
    { label: 'End sessions on all devices', icon: MonitorOff, onAction: () => departSafely(signOutEverywhere) },
  ]
  return (
    <Menu actions={actions}>
      <Button className={styles.user} aria-label={`${viewer.fullName}: user menu`}>
        <Avatar name={viewer.fullName} base64={avatar} />
        <span className={styles.userName}>{viewer.fullName}</span>
        <ChevronDown size={16} aria-hidden />
      </Button>
    </Menu>
  )
}
