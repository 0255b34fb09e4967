import { type PortalRoute, widgetRoute } from './route'

export const documentsRoutes: PortalRoute[] = [
  widgetRoute('DOCUMENT_STORE', () => import('../../features/documents/DocumentStorePage')),
]
