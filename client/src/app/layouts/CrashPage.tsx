import { RotateCw, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { BROWSER_ADVICE, isOutdatedBrowser } from '~portal/lib/browser'
import { Button } from '~portal/ui/Button'
import styles from './Standalone.module.css'

interface CrashPageProps {
  error: unknown
  /** For a fault that the reader can put right, such as a wrong key in the configuration. */
  showDetails?: boolean
}

/** Needs neither the configuration nor the router, since either may be what failed. */
export function CrashPage({ error, showDetails }: CrashPageProps): ReactNode {
  return (
    <main className={styles.centred}>
      <div className={styles.panel}>
        <TriangleAlert size={24} className={styles.icon} aria-hidden />
        <h1>Something went wrong</h1>
        <p role="alert">There was an error in loading this page.</p>
        {isOutdatedBrowser() && <p>{BROWSER_ADVICE.outdated}</p>}
        <Button variant="primary" icon={RotateCw} onPress={() => location.reload()}>
          Reload this page
        </Button>
        <details open={showDetails} className={styles.details}>
          <summary>Details</summary>
          <pre>{error instanceof Error ? error.message : JSON.stringify(error)}</pre>
        </details>
      </div>
    </main>
  )
}
