import type { PortalRoute } from './route'

const admin = { kind: 'admin' } as const

/** The bare address is for staff, and the one with an account for any of its members. */
function settingsRoutes(path: string, title: string, page: PortalRoute['page']): PortalRoute[] {
  return [
    { path, title, guard: { kind: 'staff' }, page },
    { path: `${path}/:clientId`, title, guard: { kind: 'client' }, page },
  ]
}

export const administrationRoutes: PortalRoute[] = [
  {
    path: '/portal-accounts',
    title: 'Portal accounts',
    guard: admin,
    page: () => import('../../features/accounts/AccountsPage'),
  },
  {
    path: '/add-portal-account',
    title: 'Add a portal account',
    guard: admin,
    page: () => import('../../features/accounts/add/AddAccountPage'),
  },
  {
    path: '/portal-account/:clientId',
    title: 'Portal account',
    guard: admin,
    page: () => import('../../features/accounts/detail/AccountPage'),
  },
  { path: '/user-management', title: 'Users', guard: admin, page: () => import('../../features/users/UsersPage') },
  { path: '/user/:userId', title: 'User', guard: admin, page: () => import('../../features/users/UserPage') },
  ...settingsRoutes('/settings', 'Personal details', () => import('../../features/settings/PersonalDetailsPage')),
  ...settingsRoutes('/notifications', 'Notifications', () => import('../../features/settings/NotificationsPage')),
]
