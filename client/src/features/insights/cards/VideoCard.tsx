import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { useAccount } from '~portal/domain/accounts/account'
import { CARD_HEIGHT } from '~portal/domain/widgets/Glance'
import { EmptyState } from '~portal/ui/ViewState'
import styles from '../Insights.module.css'
import { LoadedPieces } from '../LoadedPieces'
import { Picture } from '../Picture'
import { pieceLink } from '../piece-link'
import { byRelevance, usePieces } from '../use-pieces'

/** The entry that the widget's property names or, without one, the most relevant video. */
export default function VideoCard(): ReactNode {
  const { id, widgets } = useAccount()
  const chosen = widgets.VIDEO_CARD?.widgetProperty
  return (
    <LoadedPieces query={usePieces(chosen ? { 'sys.id': chosen } : { content_type: 'video' })} height={CARD_HEIGHT}>
      {(pieces) => {
        const [piece] = byRelevance(pieces)
        if (!piece)
          return <EmptyState title="No video is recommended now">All videos are on this widget’s page.</EmptyState>
        return (
          <div className={styles.feature}>
            <Picture piece={piece} />
            <div className={styles.rowText}>
              <Link to={pieceLink('VIDEO_CARD', id, piece)} className={styles.link}>
                {piece.title}
              </Link>
            </div>
          </div>
        )
      }}
    </LoadedPieces>
  )
}
