import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { EmptyState } from '~portal/ui/ViewState'
import type { Piece } from '~portal/domain/content/entries'
import type { PieceType } from '~portal/domain/content/use-entries'
import { CARD_HEIGHT } from '~portal/domain/widgets/Glance'
import styles from './Insights.module.css'
import { LoadedPieces } from './LoadedPieces'
import { byRelevance, usePieces } from './use-pieces'

const ROWS = 2

interface PieceRowsProps {
  type: PieceType
  emptyTitle: string
  link: (piece: Piece) => string
  lead: (piece: Piece) => ReactNode
}

/** The body of a dashboard card: the most relevant few. */
export function PieceRows({ type, emptyTitle, link, lead }: PieceRowsProps): ReactNode {
  return (
    <LoadedPieces query={usePieces({ content_type: type })} height={CARD_HEIGHT}>
      {(pieces) =>
        pieces.all.length === 0 ? (
          <EmptyState title={emptyTitle}>Please look again later.</EmptyState>
        ) : (
          <ul className={styles.rows}>
            {byRelevance(pieces)
              .slice(0, ROWS)
              .map((piece) => (
                <li key={piece.id} className={styles.row}>
                  {lead(piece)}
                  <div className={styles.rowText}>
                    <span className={styles.label}>{[piece.label, piece.location].filter(Boolean).join(' · ')}</span>
                    <Link to={link(piece)} className={styles.link}>
                      {piece.title}
                    </Link>
                  </div>
                </li>
              ))}
          </ul>
        )
      }
    </LoadedPieces>
  )
}
