import type { ReactNode } from 'react'
import { NavLink } from 'react-router-dom'
import { openConsentSettings } from '~portal/lib/consent'
import { links } from '~portal/lib/links'
import styles from './LegalMenu.module.css'

const PAGES = [
  { label: 'Disclaimer', link: links.disclaimer },
  { label: 'Legal information', link: links.legal },
  { label: 'Security', link: links.security },
]

export function LegalMenu({ clientId }: { clientId?: string }): ReactNode {
  return (
    <nav aria-label="Footer" className={styles.menu}>
      {PAGES.map(({ label, link }) => (
        <NavLink key={label} to={link(clientId)}>
          {label}
        </NavLink>
      ))}
      <button type="button" onClick={openConsentSettings}>
        Cookie settings
      </button>
    </nav>
  )
}
