import clsx from 'clsx'
import type { ReactNode } from 'react'
import { saveConsent, useConsent } from '~portal/lib/consent'
import { Button } from '~portal/ui/Button'
import { Row } from '~portal/ui/Layout'
import styles from './Banner.module.css'

/** Part of the page from its first paint, so that it neither covers nor moves anything. */
export function ConsentBanner(): ReactNode {
  if (useConsent().gaveGDPRConsent) return null
  return (
    <section className={clsx(styles.banner, 'screen-only')} aria-label="Cookie consent">
      <p>We use functional cookies to run this portal. May embedded third-party content set its own?</p>
      <Row>
        <Button onPress={() => saveConsent('functional')}>Functional only</Button>
        <Button onPress={() => saveConsent('full')}>Accept cookies</Button>
      </Row>
    </section>
  )
}
