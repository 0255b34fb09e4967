import type { ReactNode } from 'react'
import { Link, useSearchParams } from 'react-router-dom'
import { formatDate } from '~portal/lib/format'
import { Muted } from '~portal/ui/Layout'
import type { Piece } from '~portal/domain/content/entries'
import styles from './Insights.module.css'
import { Picture } from './Picture'

export function byline({ publishedOn, author }: Piece): string {
  return [publishedOn && formatDate(publishedOn), author?.name].filter(Boolean).join(' · ')
}

export function Tiles({ pieces }: { pieces: Piece[] }): ReactNode {
  const [params] = useSearchParams()
  const opening = (entry: string): string => `?${new URLSearchParams({ ...Object.fromEntries(params), entry })}`
  return (
    <div className={styles.tiles}>
      {pieces.map((piece) => (
        <article key={piece.id} className={styles.tile}>
          <Picture piece={piece} />
          <div className={styles.tileText}>
            <span className={styles.label}>{piece.label}</span>
            <h2>
              <Link to={opening(piece.id)} preventScrollReset className={styles.link}>
                {piece.title}
              </Link>
            </h2>
            <Muted>{piece.summary}</Muted>
            <Muted small>{byline(piece)}</Muted>
          </div>
        </article>
      ))}
    </div>
  )
}
