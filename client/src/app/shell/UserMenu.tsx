import {
  Bell,
  ChevronDown,
  KeyRound,
  LogOut,
  MonitorOff,
  ShieldCheck,
  SlidersHorizontal,
  UserRound,
} from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from 'react-aria-components'
import { useNavigate } from 'react-router-dom'
import { accountsApi } from '~contract/accounts'
import type { CurrentAccount } from '~portal/domain/accounts/account'
import { signOut, signOutEverywhere } from '~portal/api/sign-out'
import { useApi } from '~portal/api/use-api'
import { useViewer, type Viewer } from '~portal/domain/users/viewer'
import { getConfig } from '~portal/lib/config'
import { links } from '~portal/lib/links'
import { departSafely } from '~portal/lib/unsaved'
import { Avatar } from '~portal/ui/Avatar'
import { Menu } from '~portal/ui/Menu'
import styles from './Header.module.css'
import { type NavigationItem, visitorLinks } from './menu-items'

function settingsLinks(viewer: Viewer, account?: CurrentAccount): NavigationItem[] {
  const clientId = account?.id ?? (viewer.isStaff ? undefined : viewer.ownAccounts[0]?.id)
  const signingIn = [
    { label: 'Change password', to: links.changePassword(clientId), icon: KeyRound },
    ...(getConfig().secondFactor
      ? [{ label: 'Two-step verification', to: links.twoStep(clientId), icon: ShieldCheck }]
      : []),
  ]
  // Without an account the other pages are for staff only.
  if (!clientId && !viewer.isStaff) return signingIn
  return [
    { label: 'Personal details', to: links.settings(clientId), icon: UserRound },
    ...signingIn,
    { label: 'Notifications', to: links.notifications(clientId), icon: Bell },
    { label: 'Insight preferences', to: links.preferences(clientId), icon: SlidersHorizontal },
  ]
}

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
