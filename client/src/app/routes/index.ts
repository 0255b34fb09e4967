import { administrationRoutes } from './administration'
import { dashboardRoutes } from './dashboard'
import { documentManagementRoutes } from './document-management'
import { documentsRoutes } from './documents'
import { entryRoutes } from './entry'
import { fundsRoutes } from './funds'
import { portfolioRoutes } from './portfolio'
import type { PortalRoute } from './route'

/** Every page of the portal. */
export const routes: PortalRoute[] = [
  ...entryRoutes,
  ...dashboardRoutes,
  ...documentsRoutes,
  ...fundsRoutes,
  ...portfolioRoutes,
  ...documentManagementRoutes,
  ...administrationRoutes,
]
