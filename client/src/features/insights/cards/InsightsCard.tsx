import type { ReactNode } from 'react'
import { useAccount } from '~portal/domain/accounts/account'
import { Picture } from '../Picture'
import { pieceLink } from '../piece-link'
import { PieceRows } from '../PieceRows'

export default function InsightsCard(): ReactNode {
  const { id } = useAccount()
  return (
    <PieceRows
      type="insight"
      emptyTitle="No insights yet"
      link={(piece) => pieceLink('INSIGHTS', id, piece)}
      lead={(piece) => <Picture piece={piece} />}
    />
  )
}
