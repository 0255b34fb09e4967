import useSWR from 'swr'
import { type CONTENT_TYPES, contentApi, DEFAULT_LOCALE } from '../../../contract/content'
import { leftOut, withLeftOut } from '../../../shared/reading/left-out'
import { useAccount } from '../../domain/accounts/account'
import { call } from '../../api/call'
import { session } from '../../api/session'
import { useApi } from '../../api/use-api'
import { countryInfo } from '../../domain/accounts/countries'
import { getConfig } from '../../lib/config'
import { hasStatus } from '../../lib/errors'
import type { Loadable } from '../../ui/ViewState'
import { type Piece, toPieces } from './entries'

const ENTRIES_LIMIT = 999

export type PieceType = (typeof CONTENT_TYPES)[number]
type Selector = { content_type: PieceType } | { 'sys.id': string }

export interface Pieces {
  all: Piece[]
  /** Those with a tag that the user follows. All, for a user who follows none. */
  forYou: Piece[]
  followsTags: boolean
  /** The user's preferences could not be loaded, so nothing is left out for them. */
  isUnfiltered: boolean
}

async function loadPieces(selector: Selector, locale: string): Promise<Piece[]> {
  const type = 'content_type' in selector ? getConfig().contentTypes[selector.content_type] : undefined
  if (type === null) return []
  try {
    return toPieces(
      await call(contentApi.listContentEntries, {
        query: { ...selector, content_type: type, locale, include: 1, limit: ENTRIES_LIMIT },
      }),
    )
  } catch (error) {
    // Contentful refuses a locale that it does not have, rather than falling back.
    if (hasStatus(error, 400) && locale !== DEFAULT_LOCALE) return loadPieces(selector, DEFAULT_LOCALE)
    throw error
  }
}

/** Newest first; events soonest first, without those that are over by the server's clock. */
function inOrder(pieces: Piece[]): Piece[] {
  const now = (session.get()?.claims.iat ?? 0) * 1000
  const start = ({ startsAt }: Piece): number => (startsAt ? Date.parse(startsAt) : now)
  const current = pieces
    .filter((piece) => start(piece) >= now)
    .sort((a, b) => start(a) - start(b) || (b.publishedOn ?? '').localeCompare(a.publishedOn ?? ''))
  return withLeftOut(current, leftOut(pieces))
}

/** Content in the account's locale and for its audience. */
export function usePieces(selector: Selector): Loadable<Pieces> {
  const { locale, audience } = countryInfo(useAccount().country)
  const entries = useSWR<Piece[], Error>([contentApi.listContentEntries.name, selector, locale], async () =>
    inOrder(await loadPieces(selector, locale)),
  )
  const preferences = useApi(contentApi.getPreferences, {})
  const all =
    entries.data &&
    withLeftOut(
      entries.data.filter((piece) => !piece.audience || piece.audience === audience),
      leftOut(entries.data),
    )
  const isUnfiltered = !preferences.data && preferences.error !== undefined
  const followed = isUnfiltered ? [] : preferences.data?.selectedTags
  const isFollowed = ({ tags }: Piece): boolean => !followed?.length || tags.some((tag) => followed.includes(tag))
  return {
    data: all && followed && { all, forYou: all.filter(isFollowed), followsTags: followed.length > 0, isUnfiltered },
    error: entries.error,
    isValidating: entries.isValidating || preferences.isValidating,
    mutate: () => Promise.all([entries.mutate(), preferences.mutate()]),
  }
}

/** What the user follows first, then the rest. */
export function byRelevance({ all, forYou }: Pieces): Piece[] {
  return [...new Set([...forYou, ...all])]
}
