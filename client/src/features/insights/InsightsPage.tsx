import type { ReactNode } from 'react'
import { Muted } from '~portal/ui/Layout'
import styles from './Insights.module.css'
import { PiecesPage } from './PiecesPage'
import { byline, Tiles } from './Tiles'

export default function InsightsPage(): ReactNode {
  return (
    <PiecesPage
      type="insight"
      title="Insights"
      description="Research and views from our investment teams."
      list={(pieces) => <Tiles pieces={pieces} />}
      opened={(piece) => (
        <>
          <Muted small>{byline(piece)}</Muted>
          <p className={styles.prose}>
            <strong>{piece.summary}</strong>
          </p>
          <p className={styles.prose}>{piece.body}</p>
        </>
      )}
    />
  )
}
