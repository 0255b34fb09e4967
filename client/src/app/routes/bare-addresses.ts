import type { PortalRoute } from './route'

/** Lets `/dashboard` match as well as `/dashboard/{clientId}`, so that the guard can supply the account. */
export function withBareAddresses(routes: PortalRoute[]): PortalRoute[] {
  return routes.map((route) => {
    const bare = /^(\/[^/]+)\/:clientId$/.exec(route.path)?.[1]
    const isFree = bare !== undefined && !routes.some(({ path }) => path === bare)
    return route.guard.kind === 'client' && isFree ? { ...route, path: `${route.path}?` } : route
  })
}
