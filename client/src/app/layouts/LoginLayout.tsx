import clsx from 'clsx'
import type { ReactNode } from 'react'
import { getConfig } from '~portal/lib/config'
import { ContactLinks } from '~portal/ui/ContactLinks'
import { Logo } from '~portal/ui/Logo'
import { Contours } from './Contours'
import { LegalMenu } from './LegalMenu'
import styles from './LoginLayout.module.css'
import { MAIN_ID } from './PageSlot'
import { Pitch } from './Pitch'

function Introduction(): ReactNode {
  const { support } = getConfig()
  return (
    <aside className={styles.introduction} aria-label="About this portal">
      <Contours className={styles.contours} />
      <Pitch />
      <div className={styles.support}>
        <div>
          <h2>Contact and support</h2>
          <p>Trouble signing in? Get in touch.</p>
        </div>
        <ContactLinks {...support} />
      </div>
    </aside>
  )
}

/** The frame of every page outside the shell. With `reading`, one wide column replaces the two. */
export function LoginLayout({ reading, children }: { reading?: boolean; children: ReactNode }): ReactNode {
  return (
    <div key={String(reading)} className={clsx(styles.layout, reading && styles.reading)}>
      <header className={styles.header}>
        <Logo />
      </header>
      <main id={MAIN_ID} tabIndex={-1} className={styles.main}>
        <div>{children}</div>
      </main>
      {!reading && <Introduction />}
      <footer className={styles.footer}>
        <LegalMenu />
      </footer>
    </div>
  )
}
