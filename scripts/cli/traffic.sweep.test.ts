import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import request from 'supertest'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { ControlClient } from '~workbench/protocol/client'
import { entry, harText } from '~workbench/tools/har/testing/har-files'
import { runCommand } from '~scripts/testing/command-line'
import { spawnWorkbench, temporaryFolder } from '~scripts/testing/serve'

const folder = temporaryFolder()
afterAll(folder.remove)
const inFolder = (name) => join(folder.path, name)
const DETAILS = '/csp-accounts-api/v1/user-details'

test('a HAR file is started in, exported from the journal, and imported again', async () => {
  const [visit, journal] = [inFolder('Visit.HAR'), inFolder('journal.har')]
  writeFileSync(visit, harText([entry(`GET ${DETAILS}`, { userId: 'u', givenName: 'Hendrikje' })]))
  const flags = ['--built', '--import', visit, '--anonymise']
  const { apiUrl, startUrl, output, stop } = await spawnWorkbench(inFolder('data'), flags)
  onTestFinished(() => stop())
  expect(output).toMatch(/Taken: 1\s+200 getUserDetails\s+[^]*email: absent/)
  const { config } = await new ControlClient(apiUrl).sandbox(startUrl.split('/').at(-1))
  expect(await (await fetch(config.apiHost + DETAILS)).json()).toEqual({
    userId: expect.stringMatching(/^[a-z]$/),
    givenName: expect.stringMatching(/^(?!Hendrikje)[A-Z][a-z]{8}$/),
  })

  await runCommand(['export', journal, '--url', apiUrl])
  expect(JSON.parse(readFileSync(journal, 'utf8')).log.entries).toHaveLength(1)
  const { stdout } = await runCommand(['import', journal, '--url', apiUrl, '--to', '/insights/acc-1001'])
  expect(stdout).toMatch(/It starts on \/insights\/acc-1001, as client@pension.example.\nOpen http/)

  writeFileSync(visit, 'Notes')
  expect(await runCommand(['import', visit, '--url', apiUrl])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('not a HAR file'),
  })
  expect(await new ControlClient(apiUrl).send('GET', '/sandboxes')).toHaveLength(3)
})

test('behind a proxy that ends TLS, the addresses are the public ones, and the control API wants its token', async () => {
  const [portal, api] = ['https://portal.dev.example', 'https://fake.dev.example:8443']
  const flags = ['--built', '--public-url', `${portal}:443/`, '--public-api-url', api]
  const { portalUrl, apiUrl, stop } = await spawnWorkbench(inFolder('tls'), flags, undefined, {
    WORKBENCH_TOKEN: 'ours',
  })
  onTestFinished(() => stop())
  const { body: config, text } = await request(portalUrl).get('/config.json').set('Host', 'portal.dev.example')
  expect(new Set(text.match(/https?:\/\/[^/"]+/g))).toEqual(new Set([api]))

  const { clientId: client_id, ssoHost } = config.identity
  await request(apiUrl)
    .get(`${new URL(ssoHost).pathname}/logout`)
    .query({ client_id, logout_uri: `${portal}/login` })
    .expect('Location', `${portal}/login`)

  const create = (Origin) => request(apiUrl).post('/__workbench/v1/sandboxes').set({ Origin }).send({})
  await create(api).expect(401)
  await create(portal).auth('ours', { type: 'bearer' }).expect(403)
  const { body: sandbox } = await create(api).auth('ours', { type: 'bearer' })
  expect(sandbox.portalUrl).toBe(`${portal}/__workbench/open/${sandbox.id}`)
})

test.each([
  [['--upstream', 'https://me:hunter2@staging.example'], /^(?!.*hunter2).*--upstream/],
  [['--upstream-writes'], /need an --upstream NAME=URL/],
  [['--upstream', 'documents=http://127.0.0.1:1', '--upstream-account', 'real=acc-1001'], /The seeded id comes first/],
  [['--public-url', 'https://tunnel.example/portal'], /--public-url: .* no path/],
])('serve %j is refused', async (flags, message) => {
  const places = ['--port', '0', '--api-port', '0', '--data-dir', inFolder('data')]
  const { code, stderr } = await runCommand(['serve', '--built', ...places, ...flags])
  expect(code).toBe(1)
  expect(stderr).toMatch(message)
})
