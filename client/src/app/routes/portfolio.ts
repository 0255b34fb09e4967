import type { PortalRoute } from './route'

export const portfolioRoutes: PortalRoute[] = []
