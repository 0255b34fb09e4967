import { WIDGETS } from '~contract/widgets'
import { matchesSearch } from '~shared/text'
import { widgetLink } from '~shared/widgets'
import type { CurrentAccount } from '~portal/domain/accounts/account'
import { useEntries } from '~portal/domain/content/use-entries'
import { useWidgetTable } from '~portal/domain/widgets/widget-table'
import { formatDate } from '~portal/lib/format'
import { joined } from '~portal/lib/labels'
import { HITS_PER_SOURCE, type Source, sourceOf, withQuery } from './source'

const TYPES = { INSIGHTS: 'insight', VIDEO_CARD: 'video', EVENTS: 'event' } as const

/** The hosts have no search for content, so the list that its page shows is searched here. */
export function usePieceHits(code: keyof typeof TYPES, search: string, account?: CurrentAccount): Source[] {
  const isSearched = search !== '' && account?.widgets[code] !== undefined
  const query = useEntries(isSearched ? { content_type: TYPES[code] } : null, account?.country ?? null)
  const { icon } = useWidgetTable()[code]
  if (!isSearched) return []
  return [
    sourceOf(WIDGETS[code].title, query, (pieces) =>
      pieces
        .filter(({ title, label, summary }) => matchesSearch(search, title, label, summary))
        .slice(0, HITS_PER_SOURCE)
        .map(({ id, title, label, publishedOn }) => ({
          key: id,
          title,
          detail: joined([label, publishedOn && `published ${formatDate(publishedOn)}`]),
          icon,
          open: withQuery(widgetLink(code, account.id), { show: 'all', entry: id }),
        })),
    ),
  ]
}
