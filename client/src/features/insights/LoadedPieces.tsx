import type { ReactNode } from 'react'
import { Muted } from '~portal/ui/Layout'
import { type Loadable, Loaded, Skeleton } from '~portal/ui/ViewState'
import type { Pieces } from './use-pieces'

interface LoadedPiecesProps {
  query: Loadable<Pieces>
  height: number
  children: (pieces: Pieces) => ReactNode
}

export function LoadedPieces({ query, height, children }: LoadedPiecesProps): ReactNode {
  return (
    <Loaded query={query} skeleton={<Skeleton height={height} />}>
      {(pieces) => (
        <>
          {pieces.isUnfiltered && (
            <p role="status">
              <Muted small>Your preferences could not be loaded, so they are not applied.</Muted>
            </p>
          )}
          {children(pieces)}
        </>
      )}
    </Loaded>
  )
}
