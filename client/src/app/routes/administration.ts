import type { PortalRoute } from './route'

export const administrationRoutes: PortalRoute[] = []
