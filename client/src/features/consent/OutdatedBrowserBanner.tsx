import clsx from 'clsx'
import { type ReactNode, useState } from 'react'
import { Button } from '../../ui/Button'
import styles from './Banner.module.css'

const DISMISSED = 'client-portal.browser-warning-dismissed'

/** Asks for the newest features that the styles use, rather than trusting a browser's name and version. */
function isOutdated(): boolean {
  return !CSS.supports('selector(:has(a))') || !CSS.supports('color', 'color-mix(in srgb, red, blue)')
}

export function OutdatedBrowserBanner(): ReactNode {
  const [isShown, setShown] = useState(() => isOutdated() && !localStorage.getItem(DISMISSED))
  const dismiss = (): void => {
    localStorage.setItem(DISMISSED, 'true')
    setShown(false)
  }
  if (!isShown) return null
  return (
    <section className={clsx(styles.banner, styles.warning, 'screen-only')} aria-label="Outdated browser">
      <p>Your browser is out of date, so parts of this portal may not work. Please update it.</p>
      <Button onPress={dismiss}>Dismiss</Button>
    </section>
  )
}
