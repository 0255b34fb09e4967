import { generatePath, matchRoutes } from 'react-router-dom'
import { expect, it } from 'vitest'
import { useFake } from '~fake/testing/harness'
import { passwordHasExpired } from '~portal/api/password-age'
import { connectPortal } from '~portal/api/testing/portal'
import { hasStatus } from '~portal/lib/errors'
import { routes } from '../routes'
import { withBareAddresses } from '../routes/bare-addresses'
import { isOpen } from '../routes/route'
import { accountToLoad, decide } from './decide'
import { loadAccount } from './use-account-query'
import { loadViewer } from './use-viewer-query'

// The real route table and the personas' real replies, against expectations that are written apart from the guards.

const PENSION = 'acc-1001'
const [SELECT, NO_CLIENTS, DASHBOARD] = ['/select-client', '/no-clients', `/dashboard/${PENSION}`]
const UNAUTHORISED = 'You are not authorized to view that page'
const WRONG_ROLE = 'Your role is not authorized to view that page'

/** `home` is where a refused role leads, and `lands` where signing in does, if that differs. */
const PERSONAS = {
  client: { email: 'client@pension.example', home: DASHBOARD, own: PENSION },
  financial: { email: 'financial@pension.example', home: DASHBOARD, own: PENSION },
  multi: { email: 'multi@consultant.example', home: SELECT, own: 'acc-1006' },
  onboarding: {
    email: 'onboarding@insurer.example',
    home: '/dashboard/acc-1002',
    lands: '/ongoing-process/acc-1002',
    own: 'acc-1002',
  },
  outsider: { email: 'outsider@fondo.example', home: '/dashboard/acc-1003', own: 'acc-1003' },
  altis: { email: 'altis@wholesale.example', home: '/dashboard/acc-1004', own: 'acc-1004' },
  none: { email: 'none@prospect.example', home: NO_CLIENTS },
  admin: { email: 'admin@assetmanager.example', home: NO_CLIENTS, lands: '/admin' },
  adminNl: { email: 'admin.nl@assetmanager.example', home: NO_CLIENTS, lands: '/admin' },
  contributor: { email: 'contributor@assetmanager.example', home: NO_CLIENTS, lands: '/admin' },
  manager: { email: 'manager@assetmanager.example', home: DASHBOARD, own: PENSION },
  expired: { email: 'expired@pension.example' },
}

const ADMINS = ['admin', 'adminNl']
const STAFF = [...ADMINS, 'contributor']
const PENSION_GENERAL = ['client', 'multi', 'manager', ...STAFF]
const PENSION_ALL = [...PENSION_GENERAL, 'financial']

const open = () => 'show'
const guest = (name) => PERSONAS[name].lands ?? PERSONAS[name].home
const signedIn = () => 'show'
const role = (allowed) => (name) => (allowed.includes(name) ? 'show' : `${PERSONAS[name].home}: ${UNAUTHORISED}`)
/** A page about the pension account. */
const client = (allowed) => (name) =>
  allowed.includes(name) ? 'show' : `${SELECT}: ${name === 'financial' ? WRONG_ROLE : UNAUTHORISED}`

const EXPECTED = {
  '/': guest,
  '/login': guest,
  '/reset-password': guest,
  '/saml': open,
  '/forgot-password': open,
  '/force-reset': open,
  '/download': open,
  '/disclaimer/:clientId?': open,
  '/legal/:clientId?': open,
  '/security/:clientId?': open,
  '*': open,

  '/select-client': signedIn,
  '/no-clients': signedIn,

  '/user/:userId': role(ADMINS),
  '/user-management': role(ADMINS),
  '/portal-accounts': role(ADMINS),
  '/add-portal-account': role(ADMINS),
  '/portal-account/:clientId': role(ADMINS),
  '/add-kyc-document': role(ADMINS),
  '/add-bulk-kyc-document': role(ADMINS),
  '/access-review': role(ADMINS),
  '/admin': role(STAFF),
  '/add-documents': role(STAFF),
  '/request-tracker': role(STAFF),
  '/add-document': role(STAFF),
  '/add-client-document/:clientId': role(STAFF),
  '/document-management': role(STAFF),
  '/document-management/:documentId': role(STAFF),
  '/document-access/:documentId': role(STAFF),
  '/settings': role(STAFF),
  '/notifications': role(STAFF),
  // A deal captain counts as staff for their process's requests.
  '/add-request': role([...STAFF, 'manager']),
  '/edit-document/:documentId': role([...STAFF, 'manager']),

  '/dashboard/:clientId': client(PENSION_ALL),
  '/settings/:clientId': client(PENSION_ALL),
  '/notifications/:clientId': client(PENSION_ALL),
  '/preferences/:clientId?': client(PENSION_ALL),
  '/change-password/:clientId?': client(PENSION_ALL),
  '/two-step-verification/:clientId?': client(PENSION_ALL),
  '/document-store/:clientId': client(PENSION_ALL),
  '/document-store/:documentId/:clientId': client(PENSION_ALL),
  '/requests/:clientId': client(PENSION_ALL),
  '/send-document/:clientId': client(PENSION_ALL),
  '/board-pack/:clientId': client(PENSION_ALL),
  '/performance/:clientId': client(PENSION_ALL),
  '/asset-mix-ibor/:clientId': client(PENSION_ALL),
  '/placeholder/:clientId': client(PENSION_ALL),
  '/transactions/:clientId': client(PENSION_ALL),
  '/soc/:clientId': client(PENSION_ALL),
  '/coverage-ratio/:clientId': client(PENSION_ALL),
  '/collateral-data/:clientId': client(PENSION_ALL),
  '/ongoing-process/:clientId': client(PENSION_GENERAL),
  '/AltCreditDashboard/:clientId': client(PENSION_GENERAL),
  '/IcDemoDashboard/:clientId': client(PENSION_GENERAL),
  '/impact-bonds/:clientId': client(PENSION_GENERAL),
  '/ldi-tool/:clientId': client(PENSION_GENERAL),
  '/funds-overview/:clientId': client(PENSION_GENERAL),
  '/funds-overview/:clientId/compare': client(PENSION_GENERAL),
  '/funds-overview/:clientId/:fundIsIn/:variant': client(PENSION_GENERAL),
  '/insights/:clientId': client(PENSION_GENERAL),
  '/videos/:clientId': client(PENSION_GENERAL),
  '/events/:clientId': client(PENSION_GENERAL),
  // The pension account does not have this widget.
  '/wholesale-masterlist/:clientId': client([]),
}

const fake = useFake()
const table = withBareAddresses(routes)
const PARAMS = { clientId: PENSION, documentId: 'doc-1', userId: 'user-1', fundIsIn: 'NL0000000001', variant: 'all' }
const addressOf = (path) => (path === '*' ? '/no-such-page' : generatePath(path, PARAMS))

/** Signs a persona in, and gives what the guards decide for an address. */
async function guardsFor(name) {
  const signIn = await connectPortal(await fake.sandbox())
  const passwordExpired = passwordHasExpired(await signIn(PERSONAS[name].email))
  const viewer = await loadViewer()
  const accounts = new Map()
  const refused = (error) => (hasStatus(error, 401) ? 'refused' : Promise.reject(error))
  return async (address, more = {}) => {
    const [{ route, params }] = matchRoutes(table, address)
    const visit = { route, clientId: params.clientId, passwordExpired, viewer, ...more }
    const id = accountToLoad(visit)
    if (id && !accounts.has(id)) accounts.set(id, await loadAccount(id).catch(refused))
    const decision = decide(visit, accounts.get(id))
    return typeof decision === 'string' ? decision : [decision.to, decision.message].filter(Boolean).join(': ')
  }
}

it('has an expectation for every route, and a route for every expectation', () => {
  expect(routes.map(({ path }) => path).sort()).toEqual(Object.keys(EXPECTED).sort())
})

it('lets a signed-out visitor into the public and sign-in pages only', () => {
  const expected = Object.keys(EXPECTED).filter((path) => [open, guest].includes(EXPECTED[path]))
  expect(
    routes
      .filter(({ guard }) => isOpen(guard))
      .map(({ path }) => path)
      .sort(),
  ).toEqual(expected.sort())
})

it.each(Object.keys(PERSONAS))('guards every route for the persona %s', async (name) => {
  const visit = await guardsFor(name)
  const [decided, expected] = [{}, {}]
  for (const [path, rule] of Object.entries(EXPECTED)) {
    decided[path] = await visit(addressOf(path))
    expected[path] = name === 'expired' && rule !== open ? '/force-reset' : rule(name)
  }
  expect(decided).toEqual(expected)
})

it('opens an account for the staff of its region, and a widget where it is enabled', async () => {
  expect(await (await guardsFor('adminNl'))('/dashboard/acc-1003')).toBe(`${SELECT}: ${UNAUTHORISED}`)
  expect(await (await guardsFor('admin'))('/dashboard/acc-1003')).toBe('show')
  expect(await (await guardsFor('altis'))('/wholesale-masterlist/acc-1004')).toBe('show')
})

it('lands on the forced reset first, then on the deep link', async () => {
  const deepLink = '/document-store/acc-1001?page=2'
  expect(await (await guardsFor('expired'))('/login', { deepLink })).toBe('/force-reset')
  for (const name of ['admin', 'multi', 'onboarding'])
    expect(await (await guardsFor(name))('/login', { deepLink })).toBe(deepLink)
})

it('gives an address without an account the last selected one', async () => {
  const visit = await guardsFor('multi')
  expect(await visit('/performance')).toBe(SELECT)
  expect(await visit('/performance', { lastAccountId: 'acc-1005' })).toBe('/performance/acc-1005')
  expect(await visit('/change-password', { lastAccountId: 'acc-1005' })).toBe('/change-password/acc-1005')
})

it.each(Object.keys(PERSONAS).slice(0, -1))('keeps the settings tabs within reach of the persona %s', async (name) => {
  const { own } = PERSONAS[name]
  expect(await (await guardsFor(name))('/change-password')).toBe(own ? `/change-password/${own}` : 'show')
})

it('keeps a contributor-only page from an admin', async () => {
  const route = { path: '/contribute', guard: { kind: 'contributor' } }
  expect(await (await guardsFor('contributor'))('/admin', { route })).toBe('show')
  expect(await (await guardsFor('admin'))('/admin', { route })).toBe(`${NO_CLIENTS}: ${UNAUTHORISED}`)
})
