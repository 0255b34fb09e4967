import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { ControlClient } from '../../fake-api/workbench/control/client'
import { entry, harText } from '../../fake-api/workbench/har/testing/har-files'
import { runCommand } from '../testing/command-line'
import { spawnWorkbench, temporaryFolder } from '../testing/serve'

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
  expect(await (await fetch(config.apiHost + DETAILS)).json()).toEqual({ userId: 'u', givenName: 'Anaïs' })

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

test.each([
  [['--upstream', 'https://me:hunter2@staging.example'], /^(?!.*hunter2).*--upstream/],
  [['--upstream-writes'], /need an --upstream NAME=URL/],
  [['--upstream', 'funds=http://127.0.0.1:1', '--upstream-account', 'real=acc-1001'], /The seeded id comes first/],
  [['--public-url', 'https://tunnel.example/portal'], /--public-url: .* no path/],
])('serve %j is refused', async (flags, message) => {
  const places = ['--port', '0', '--api-port', '0', '--data-dir', inFolder('data')]
  const { code, stderr } = await runCommand(['serve', '--built', ...places, ...flags])
  expect(code).toBe(1)
  expect(stderr).toMatch(message)
})
