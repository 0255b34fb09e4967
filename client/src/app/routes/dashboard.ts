import { type PortalRoute, widgetRoute } from './route'

export const dashboardRoutes: PortalRoute[] = [
  {
    path: '/dashboard/:clientId',
    title: 'Dashboard',
    guard: { kind: 'client' },
    page: () => import('../dashboard/DashboardPage'),
  },
  widgetRoute('INSIGHTS', () => import('../../features/insights/InsightsPage')),
  widgetRoute('VIDEO_CARD', () => import('../../features/insights/VideosPage')),
  widgetRoute('EVENTS', () => import('../../features/insights/EventsPage')),
  {
    path: '/preferences/:clientId?',
    title: 'Insight preferences',
    guard: { kind: 'signed-in' },
    page: () => import('../../features/insights/PreferencesPage'),
  },
]
