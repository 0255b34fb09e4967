import { contentApi } from '~contract/content'
import { useApi } from '~portal/api/use-api'
import { useAccount } from '~portal/domain/accounts/account'
import type { Piece } from '~portal/domain/content/entries'
import { type Selector, useEntries } from '~portal/domain/content/use-entries'
import type { Loadable } from '~portal/ui/ViewState'

export interface Pieces {
  all: Piece[]
  /** Those with a tag that the user follows. All, for a user who follows none. */
  forYou: Piece[]
  followsTags: boolean
  /** The user's preferences could not be loaded, so nothing is left out for them. */
  isUnfiltered: boolean
}

/** The account's content, and the part of it that the user follows. */
export function usePieces(selector: Selector): Loadable<Pieces> {
  const entries = useEntries(selector, useAccount().country)
  const preferences = useApi(contentApi.getPreferences, {})
  const all = entries.data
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
