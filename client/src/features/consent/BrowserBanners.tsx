import clsx from 'clsx'
import { type ReactNode, useState } from 'react'
import { blocksSiteData, BROWSER_ADVICE, isOutdatedBrowser } from '~portal/lib/browser'
import { Button } from '~portal/ui/Button'
import styles from './Banner.module.css'

function Warning({ label, dismissedKey, text }: { label: string; dismissedKey: string; text: string }): ReactNode {
  const [isShown, setShown] = useState(() => !localStorage.getItem(dismissedKey))
  const dismiss = (): void => {
    localStorage.setItem(dismissedKey, 'true')
    setShown(false)
  }
  if (!isShown) return null
  return (
    <section className={clsx(styles.banner, styles.warning, 'screen-only')} aria-label={label}>
      <p>{text}</p>
      <Button onPress={dismiss}>Dismiss</Button>
    </section>
  )
}

export function BrowserBanners(): ReactNode {
  return (
    <>
      {isOutdatedBrowser() && (
        <Warning
          label="Outdated browser"
          dismissedKey="client-portal.browser-warning-dismissed"
          text={BROWSER_ADVICE.outdated}
        />
      )}
      {blocksSiteData() && (
        <Warning
          label="Blocked site data"
          dismissedKey="client-portal.site-data-warning-dismissed"
          text={BROWSER_ADVICE.blocked}
        />
      )}
    </>
  )
}
