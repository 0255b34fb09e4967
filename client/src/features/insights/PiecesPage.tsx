import { SlidersHorizontal } from 'lucide-react'
import type { ReactNode } from 'react'
import * as z from 'zod'
import { useAccount } from '~portal/domain/accounts/account'
import { links } from '~portal/lib/links'
import { useUrlState } from '~portal/lib/use-url-state'
import { Button, ButtonLink } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Dialog } from '~portal/ui/Dialog'
import { RadioInput } from '~portal/ui/inputs/RadioInput'
import { Page } from '~portal/ui/Page'
import { EmptyState } from '~portal/ui/ViewState'
import type { Piece } from '~portal/domain/content/entries'
import type { PieceType } from '~portal/domain/content/use-entries'
import { LoadedPieces } from './LoadedPieces'
import { usePieces } from './use-pieces'

const view = z.object({ show: z.enum(['forYou', 'all']).catch('forYou'), entry: z.string().catch('') })

const SCOPES = [
  { value: 'forYou', label: 'For you' },
  { value: 'all', label: 'All' },
] as const

interface PiecesPageProps {
  type: PieceType
  title: string
  description: string
  list: (pieces: Piece[]) => ReactNode
  /** The piece that the URL names, in a dialog. */
  opened?: (piece: Piece) => ReactNode
}

/** A page of content that follows the user's preferences. */
export function PiecesPage({ type, title, description, list, opened }: PiecesPageProps): ReactNode {
  const { id: clientId } = useAccount()
  const [{ show, entry }, update] = useUrlState(view)
  const query = usePieces({ content_type: type })
  const piece = query.data?.all.find(({ id }) => id === entry)
  const actions = (
    <>
      {query.data?.followsTags && (
        <RadioInput
          segmented
          hideLabel
          label="Show"
          options={SCOPES}
          value={show}
          onChange={(show) => update({ show })}
        />
      )}
      <ButtonLink to={links.preferences(clientId)} icon={SlidersHorizontal}>
        Preferences
      </ButtonLink>
    </>
  )
  return (
    <Page title={title} description={description} actions={actions}>
      <LoadedPieces query={query} height={480}>
        {(pieces) =>
          pieces[show].length > 0 ? (
            list(pieces[show])
          ) : (
            <Card>
              {pieces.all.length > 0 ? (
                <EmptyState
                  title="Nothing matches your preferences"
                  action={<Button onPress={() => update({ show: 'all' })}>Show all</Button>}
                />
              ) : (
                <EmptyState title="Nothing has been published yet">Please look again later.</EmptyState>
              )}
            </Card>
          )
        }
      </LoadedPieces>
      {piece && opened && (
        <Dialog wide title={piece.title} onClose={() => update({ entry: '' })}>
          {opened(piece)}
        </Dialog>
      )}
    </Page>
  )
}
