import { type Guard, type PortalRoute, widgetRoute } from './route'

// A client who has only the process still opens its requests on these pages.
const documentGuard: Guard = { kind: 'client', widgets: ['DOCUMENT_STORE', 'PROCESS'] }

export const documentsRoutes: PortalRoute[] = [
  widgetRoute('DOCUMENT_STORE', () => import('../../features/documents/DocumentStorePage')),
  widgetRoute('PROCESS', () => import('../../features/process/ProcessPage')),
  { path: '/document-store/:documentId/:clientId', title: 'Document', guard: documentGuard, page: () => import('../../features/documents/DocumentPage') },
  { path: '/send-document/:clientId', title: 'Send a document', guard: documentGuard, page: () => import('../../features/documents/SendDocumentPage') },
  { path: '/download', title: 'Download', guard: { kind: 'public' }, page: () => import('../../features/documents/DownloadPage') },
]
