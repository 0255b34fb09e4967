import { generatePath, type Location, matchRoutes } from 'react-router-dom'
import { PATHS } from '~shared/paths'
import { widgetLink } from '~shared/widgets'
import { links } from '~portal/lib/links'
import { routes } from '../routes'

/** The same kind of page for another account, with the same date and filters. Other pages lead to its dashboard. */
export function samePageOf(clientId: string, { pathname, search }: Location): string {
  const [match] = matchRoutes(routes, pathname) ?? []
  if (match?.route.guard.kind !== 'client') return links.dashboard(clientId)
  if (match.route.path === PATHS.document) return widgetLink('DOCUMENT_STORE', clientId)
  const query = new URLSearchParams(search)
  query.delete('page')
  return generatePath(match.route.path, { ...match.params, clientId }) + (query.size > 0 ? `?${query}` : '')
}
