import type { PortalRoute } from './route'

export const dashboardRoutes: PortalRoute[] = [
  {
    path: '/dashboard/:clientId',
    title: 'Dashboard',
    guard: { kind: 'client' },
    page: () => import('../dashboard/DashboardPage'),
  },
]
