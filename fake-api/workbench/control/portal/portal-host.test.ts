import { runInNewContext } from 'node:vm'
import Fastify from 'fastify'
import { expect, onTestFinished, test } from 'vitest'
import { portalHostRoutes } from './portal-host'
import { CLIENT, ownFake } from '~workbench/testing/own-fake'

test("a link that signs in measures the drift of the browser's own clock", async () => {
  const { control, workbench } = await ownFake()
  const sandbox = await control.createSandbox()
  const { now } = await sandbox.advanceClock(86_400)
  const portal = Fastify()
  onTestFinished(() => portal.close())
  portalHostRoutes(portal, workbench)
  const { pathname, search } = new URL(sandbox.url({ as: CLIENT }))
  const [, script] = /<script>([^]*)<\/script>/.exec((await portal.inject(pathname + search)).body)

  const localStorage = {}
  const aWeekAhead = { now: () => Date.parse(now) + 7 * 86_400_000 }
  runInNewContext(script, {
    localStorage,
    sessionStorage: {},
    document: {},
    location: { replace() {} },
    Date: aWeekAhead,
  })
  const [session] = Object.values(localStorage).map((stored) => JSON.parse(stored))
  expect(session.clockDriftSeconds / 86_400).toBeCloseTo(7)
})

test('a lasting link opens its scenario in a fresh sandbox each time, and needs the token if there is one', async () => {
  const { control, workbench } = await ownFake({ token: 'secret' })
  const portal = Fastify()
  onTestFinished(() => portal.close())
  portalHostRoutes(portal, workbench)
  const open = (rest, headers = {}) => portal.inject({ url: `/__workbench/scenario/${rest}`, headers })

  const locked = await open('fault-hang')
  expect([locked.statusCode, locked.body]).toEqual([401, expect.stringContaining('<input name="token"')])
  expect((await open('fault-hang?token=secret', { 'sec-fetch-dest': 'image' })).statusCode).toBe(403)
  expect((await open('fault-hung?token=secret')).body).toContain('Did you mean')
  expect(workbench.sandboxes.all()).toHaveLength(1)

  for (const scenario of ['fault-hang', 'fault-hang', 'page-dashboard-empty']) {
    const { location } = (await open(`${scenario}?token=secret`, { 'sec-fetch-site': 'cross-site' })).headers
    const [, id] = /^\/__workbench\/open\/(\w+)$/.exec(location)
    expect((await (await control.sandbox(id)).state()).scenario).toBe(scenario)
  }
  expect(workbench.sandboxes.all()).toHaveLength(4)
  // A pasted token often ends in a space. A page whose calls all hang must not starve the other tabs.
  const loading = await open('page-dashboard-loading?token=secret+')
  expect(loading.headers.location).toMatch(/^http:\/\/loading-\w+\.localhost:\d+\/__workbench\/open\//)
})
