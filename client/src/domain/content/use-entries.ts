import { type CONTENT_TYPES, contentApi, DEFAULT_LOCALE } from '~contract/content'
import { call } from '~portal/api/call'
import { session } from '~portal/api/session'
import { type Query, useRead } from '~portal/api/use-api'
import { getConfig } from '~portal/lib/config'
import { hasStatus } from '~portal/lib/errors'
import { countryInfo } from '../accounts/countries'
import { type Piece, toPieces } from './entries'

const ENTRIES_LIMIT = 999

export type PieceType = (typeof CONTENT_TYPES)[number]
export type Selector = { content_type: PieceType } | { 'sys.id': string }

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

/** Those for this audience, newest first; events soonest first, without those that are over by the server's clock. */
function inOrder(pieces: Piece[], audience: string): Piece[] {
  const now = (session.get()?.claims.iat ?? 0) * 1000
  const start = ({ startsAt }: Piece): number => (startsAt ? Date.parse(startsAt) : now)
  return pieces
    .filter((piece) => start(piece) >= now && (!piece.audience || piece.audience === audience))
    .sort((a, b) => start(a) - start(b) || (b.publishedOn ?? '').localeCompare(a.publishedOn ?? ''))
}

async function loadEntries(selector: Selector, country: string | null): Promise<Piece[]> {
  const { locale, audience } = countryInfo(country)
  return inOrder(await loadPieces(selector, locale), audience)
}

/** The content that an account in this country is shown. */
export function useEntries(selector: Selector | null, country: string | null): Query<Piece[]> {
  return useRead(contentApi.listContentEntries, loadEntries, selector && [selector, country])
}
