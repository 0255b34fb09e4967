import type { ReactNode } from 'react'
import { NavLink, useParams } from 'react-router-dom'
import { links } from '../../lib/links'
import { Page } from '../../ui/Page'
import styles from '../../ui/Tabs.module.css'

const SECTIONS = [
  { label: 'Personal details', link: links.settings },
  { label: 'Password', link: links.changePassword },
  { label: 'Notifications', link: links.notifications },
  { label: 'Preferences', link: links.preferences },
]

/** The frame of the settings pages, which belong to several features. */
export function SettingsPage({ children }: { children: ReactNode }): ReactNode {
  const { clientId } = useParams()
  return (
    <Page title="Settings" narrow>
      <nav aria-label="Settings" className={styles.list}>
        {SECTIONS.map(({ label, link }) => (
          <NavLink key={label} to={link(clientId)} className={styles.tab}>
            {label}
          </NavLink>
        ))}
      </nav>
      {children}
    </Page>
  )
}
