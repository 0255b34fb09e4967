import clsx from 'clsx'
import { ChartNoAxesCombined, FileCheck, ShieldCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { getConfig } from '../../lib/config'
import { splitHeading } from '../../lib/heading-split'
import { ContactLinks } from '../../ui/ContactLinks'
import { Logo } from '../../ui/Logo'
import { Contours } from './Contours'
import { LegalMenu } from './LegalMenu'
import styles from './LoginLayout.module.css'
import { MAIN_ID } from './PageSlot'

const HEADLINE = 'Your mandate in full, whenever you need it'

const OFFER = [
  {
    icon: ChartNoAxesCombined,
    title: 'Portfolio and funds',
    text: 'Performance, positions and risk, with their dates.',
  },
  { icon: FileCheck, title: 'Reports and requests', text: 'Every statement we publish and all that we ask of you.' },
  { icon: ShieldCheck, title: 'Safe exchange', text: 'Files are encrypted and scanned before we accept them.' },
]

function Introduction(): ReactNode {
  const { support } = getConfig()
  return (
    <aside className={styles.introduction} aria-label="About this portal">
      <Contours className={styles.contours} />
      <div className={styles.pitch}>
        <p className={styles.headline}>
          {splitHeading(HEADLINE).map((line) => (
            <span key={line}>{line} </span>
          ))}
        </p>
        <ul className={styles.offer}>
          {OFFER.map(({ icon: Icon, title, text }) => (
            <li key={title}>
              <Icon size={18} aria-hidden />
              <p>
                <strong>{title}</strong> {text}
              </p>
            </li>
          ))}
        </ul>
      </div>
      <div className={styles.support}>
        <div>
          <h2>Contact and support</h2>
          <p>Trouble signing in? We can help.</p>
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
