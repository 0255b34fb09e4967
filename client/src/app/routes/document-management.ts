import type { PortalRoute } from './route'

export const documentManagementRoutes: PortalRoute[] = []
