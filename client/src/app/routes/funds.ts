import type { PortalRoute } from './route'

export const fundsRoutes: PortalRoute[] = []
