import { CirclePlay } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Piece } from '~portal/domain/content/entries'
import styles from './Insights.module.css'

export function Picture({ piece }: { piece: Piece }): ReactNode {
  return (
    <div className={styles.picture}>
      {piece.image && <img src={piece.image} alt="" loading="lazy" />}
      {(piece.video ?? piece.embedUrl) && <CirclePlay size={44} strokeWidth={1.5} aria-hidden />}
    </div>
  )
}
