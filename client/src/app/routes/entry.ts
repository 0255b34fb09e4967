import type { PortalRoute } from './route'

export const entryRoutes: PortalRoute[] = [
  { path: '/', title: 'Sign in', guard: { kind: 'guest' }, page: () => import('../../features/auth/SignInPage') },
  { path: '/login', title: 'Sign in', guard: { kind: 'guest' }, page: () => import('../../features/auth/SignInPage') },
  {
    path: '/select-client',
    title: 'Select an account',
    guard: { kind: 'signed-in' },
    page: () => import('../../features/selection/SelectClientPage'),
  },
]
