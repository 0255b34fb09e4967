import type { ReactNode } from 'react'
import { NavLink, useParams } from 'react-router-dom'
import { getConfig } from '~portal/lib/config'
import { links } from '~portal/lib/links'
import { Page } from '~portal/ui/Page'
import styles from '~portal/ui/Tabs.module.css'
import { useViewer } from './viewer'

const SECTIONS = [
  { label: 'Personal details', link: links.settings },
  { label: 'Password', link: links.changePassword },
  { label: 'Two-step verification', link: links.twoStep },
  { label: 'Notifications', link: links.notifications },
  { label: 'Preferences', link: links.preferences },
]

/** The frame of the settings pages, which belong to several features. */
export function SettingsPage({ children }: { children: ReactNode }): ReactNode {
  const { clientId } = useParams()
  const { isStaff, ownAccounts } = useViewer()
  const sections = SECTIONS.filter(({ link }) => link !== links.twoStep || getConfig().secondFactor)
  return (
    <Page title="Settings" narrow>
      {/* The other pages would refuse a client without an account. */}
      {(isStaff || ownAccounts.length > 0) && (
        <nav aria-label="Settings" className={styles.list}>
          {sections.map(({ label, link }) => (
            <NavLink key={label} to={link(clientId)} className={styles.tab}>
              {label}
            </NavLink>
          ))}
        </nav>
      )}
      {children}
    </Page>
  )
}
