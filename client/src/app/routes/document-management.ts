import type { PortalRoute } from './route'

const staff = { kind: 'staff' } as const
const staffOrCaptain = { kind: 'staff', dealCaptain: true } as const
const admin = { kind: 'admin' } as const

export const documentManagementRoutes: PortalRoute[] = [
  { path: '/admin', title: 'Admin home', guard: staff, page: () => import('../../features/admin-home/AdminHomePage') },
  {
    path: '/document-management',
    title: 'Document management',
    guard: staff,
    page: () => import('../../features/document-management/list/DocumentManagementPage'),
  },
  {
    path: '/document-management/:documentId',
    title: 'Document info',
    guard: staff,
    page: () => import('../../features/document-management/info/DocumentInfoPage'),
  },
  {
    path: '/document-access/:documentId',
    title: 'Access list',
    guard: staff,
    page: () => import('../../features/document-management/info/AccessListPage'),
  },
  {
    path: '/edit-document/:documentId',
    title: 'Edit document',
    guard: staffOrCaptain,
    page: () => import('../../features/document-management/edit/EditDocumentPage'),
  },
  {
    path: '/add-document',
    title: 'Add document',
    guard: staff,
    page: () => import('../../features/document-management/wizards/AddDocumentPage'),
  },
  {
    path: '/add-client-document/:clientId',
    title: 'Add client document',
    guard: staff,
    page: () => import('../../features/document-management/wizards/AddClientDocumentPage'),
  },
  {
    path: '/add-request',
    title: 'Request a document',
    guard: staffOrCaptain,
    page: () => import('../../features/document-management/wizards/AddRequestPage'),
  },
  {
    path: '/add-kyc-document',
    title: 'Add KYC document',
    guard: admin,
    page: () => import('../../features/document-management/wizards/AddKycDocumentPage'),
  },
  {
    path: '/add-bulk-kyc-document',
    title: 'Bulk KYC request',
    guard: admin,
    page: () => import('../../features/document-management/wizards/BulkKycPage'),
  },
]
