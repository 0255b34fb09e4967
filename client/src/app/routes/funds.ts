import { type Guard, type PortalRoute, widgetRoute } from './route'

const guard: Guard = { kind: 'client', widgets: ['FUNDS_FAVORITES'] }

export const fundsRoutes: PortalRoute[] = [
  widgetRoute('FUNDS_FAVORITES', () => import('../../features/funds/lists/FundsPage')),
  { path: '/funds-overview/:clientId/compare', title: 'Compare funds', guard, page: () => import('../../features/funds/compare/ComparePage') },
  { path: '/funds-overview/:clientId/:fundIsIn/:variant', title: 'Fund details', guard, page: () => import('../../features/funds/details/FundDetailsPage') },
  widgetRoute('WHOLESALE_MASTERLIST', () => import('../../features/funds/masterlist/MasterlistPage')),
]
