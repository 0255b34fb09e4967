import { WIDGETS } from '~contract/widgets'
import { widgetLink } from '~shared/widgets'
import { links } from '~portal/lib/links'

export const LISTS = ['my-funds', 'all-funds', 'watchlist'] as const
export type ListName = (typeof LISTS)[number]

export const LIST_TITLES: Record<ListName, string> = {
  'my-funds': 'My funds',
  'all-funds': 'All funds',
  watchlist: 'My watchlist',
}

/** Where a fund was opened from. */
export type Variant = ListName | 'masterlist' | 'compare'

export function listLink(clientId: string, list: ListName): string {
  return `${widgetLink('FUNDS_FAVORITES', clientId)}${list === 'my-funds' ? '' : `?tab=${list}`}`
}

export function compareLink(clientId: string, isins: string[]): string {
  const query = isins.length > 0 ? `?funds=${isins.map(encodeURIComponent).join(',')}` : ''
  return links.compareFunds(clientId) + query
}

/** A variant that is not known leads back to My funds. */
export function originOf(clientId: string, variant: string | undefined): { to: string; label: string } {
  if (variant === 'masterlist')
    return { to: widgetLink('WHOLESALE_MASTERLIST', clientId), label: WIDGETS.WHOLESALE_MASTERLIST.title }
  if (variant === 'compare') return { to: compareLink(clientId, []), label: 'Compare funds' }
  const list = LISTS.find((name) => name === variant) ?? 'my-funds'
  return { to: listLink(clientId, list), label: LIST_TITLES[list] }
}
