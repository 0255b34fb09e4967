import type { ReactNode } from 'react'
import { Spinner } from '~portal/ui/Spinner'
import { MAIN_ID } from './PageSlot'
import styles from './Standalone.module.css'

/** Shown until it is known who is signed in. */
export function Splash(): ReactNode {
  return (
    <main id={MAIN_ID} tabIndex={-1} className={styles.centred}>
      <h1 className="visually-hidden">Loading</h1>
      <div role="status" aria-busy aria-label="Loading" className={styles.spinner}>
        <Spinner />
      </div>
    </main>
  )
}
