import type { PortalRoute } from './route'

const PUBLIC = { kind: 'public' } as const
const GUEST = { kind: 'guest' } as const
const SIGNED_IN = { kind: 'signed-in' } as const

const signInPage: PortalRoute['page'] = () => import('../../features/auth/SignInPage')

export const entryRoutes: PortalRoute[] = [
  { path: '/', title: 'Sign in', guard: GUEST, page: signInPage },
  { path: '/login', title: 'Sign in', guard: GUEST, page: signInPage },
  { path: '/saml', title: 'Single sign-on', guard: PUBLIC, page: () => import('../../features/auth/SingleSignOnPage') },
  {
    path: '/forgot-password',
    title: 'Forgot your password?',
    guard: PUBLIC,
    page: () => import('../../features/auth/ForgotPasswordPage'),
  },
  {
    path: '/reset-password',
    title: 'Reset your password',
    guard: GUEST,
    page: () => import('../../features/auth/ResetPasswordPage'),
  },
  {
    path: '/force-reset',
    title: 'Update your password',
    guard: PUBLIC,
    page: () => import('../../features/auth/ForceResetPage'),
  },
  {
    path: '/change-password/:clientId?',
    title: 'Change password',
    guard: SIGNED_IN,
    page: () => import('../../features/auth/ChangePasswordPage'),
  },
  {
    path: '/select-client',
    title: 'Select an account',
    guard: SIGNED_IN,
    page: () => import('../../features/selection/SelectClientPage'),
  },
  {
    path: '/no-clients',
    title: 'No accounts',
    guard: SIGNED_IN,
    page: () => import('../../features/selection/NoClientsPage'),
  },
  {
    path: '/disclaimer/:clientId?',
    title: 'Disclaimer',
    guard: PUBLIC,
    reading: true,
    page: () => import('../../features/information/DisclaimerPage'),
  },
  {
    path: '/legal/:clientId?',
    title: 'Legal information',
    guard: PUBLIC,
    reading: true,
    page: () => import('../../features/information/LegalPage'),
  },
  {
    path: '/security/:clientId?',
    title: 'Security',
    guard: PUBLIC,
    reading: true,
    page: () => import('../../features/information/SecurityPage'),
  },
  {
    path: '*',
    title: 'Page not found',
    guard: PUBLIC,
    reading: true,
    page: () => import('../../features/information/NotFoundPage'),
  },
]
