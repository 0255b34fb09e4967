import type { ReactNode } from 'react'
import { Facts } from '~portal/ui/Figure'
import { PiecesPage } from './PiecesPage'
import { Player } from './Player'
import { Tiles } from './Tiles'

export default function VideosPage(): ReactNode {
  return (
    <PiecesPage
      type="video"
      title="Videos"
      description="Short explanations and recordings."
      list={(pieces) => <Tiles pieces={pieces} />}
      opened={(piece) => (
        <>
          <Player piece={piece} />
          {piece.transcript && <Facts items={[{ label: 'Transcript', value: piece.transcript }]} />}
        </>
      )}
    />
  )
}
