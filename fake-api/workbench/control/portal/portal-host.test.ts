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
