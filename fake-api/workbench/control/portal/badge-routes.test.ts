import Fastify from 'fastify'
import { expect, onTestFinished, test } from 'vitest'
import { agentFor, CLIENT, ownFake } from '~workbench/testing/own-fake'
import { portalHostRoutes } from './portal-host'

async function withPortal(settings) {
  const fake = await ownFake(settings)
  const portal = Fastify()
  onTestFinished(() => portal.close())
  portalHostRoutes(portal, fake.workbench)
  return { ...fake, portal }
}

test("a tab's own sandbox comes before the cookie that all tabs share", async () => {
  const { control, portal } = await withPortal()
  const [own, last] = [await control.createSandbox(), await control.createSandbox()]
  const headers = { cookie: `workbench-sandbox-5173=${last.id}` }
  const apiHost = async (url) => (await portal.inject({ url, headers })).json().apiHost
  expect(await apiHost(`/config.json?sandbox=${own.id}`)).toContain(own.id)
  expect(await apiHost('/config.json')).toContain(last.id)
})

test('only a browser that came with the token moves the place of `default`', async () => {
  const { portal, workbench } = await withPortal({ token: 'secret' })
  const report = (headers) =>
    portal.inject({ method: 'PUT', url: '/__workbench/badge/default', headers, body: { to: '/admin' } })
  expect((await report({})).statusCode).toBe(401)
  expect(workbench.sandboxes.get('default').place).toEqual({})

  const opened = await portal.inject(`/__workbench/open/default?as=${CLIENT}&token=secret`)
  expect((await report({ cookie: opened.headers['set-cookie'].split(';')[0] })).statusCode).toBe(200)
  expect(workbench.sandboxes.get('default').place).toEqual({ to: '/admin' })
})

test('a token from before the clock was turned back is refused, and only such a one is exchanged', async () => {
  const { control, portal } = await withPortal()
  const [sandbox, other] = [await control.createSandbox(), await control.createSandbox()]
  const exchange = ({ id }, authorization) =>
    portal.inject({ method: 'POST', url: `/__workbench/badge/${id}/sign-in`, headers: { authorization } })
  await sandbox.advanceClock(91 * 86_400)
  const { idToken } = await sandbox.tokens(CLIENT)
  expect((await exchange(sandbox, idToken)).statusCode).toBe(401)

  await sandbox.reset()
  const agent = await agentFor(sandbox)
  const list = (token) =>
    agent.post('/csp-doc-management-api/v1/documents').set('Authorization', token).send({ clientAccountId: 'acc-1001' })
  await list(idToken).expect(401)
  expect((await exchange(other, idToken)).statusCode).toBe(401)
  await list((await exchange(sandbox, idToken)).json().idToken).expect(200)
})
