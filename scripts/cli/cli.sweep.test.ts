import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { ControlClient } from '~workbench/protocol/client'
import { bin, version } from '../../package.json'
import { startWorkbench } from '~scripts/sdk'
import { runCommand } from '~scripts/testing/command-line'
import { spawnWorkbench, temporaryFolder } from '~scripts/testing/serve'

const folder = temporaryFolder()
afterAll(folder.remove)
const inFolder = (name) => join(folder.path, name)
const dataDir = inFolder('data')

const run = (...args) => runCommand(args)

async function serve(...flags) {
  const workbench = await spawnWorkbench(dataDir, ['--built', ...flags])
  onTestFinished(() => workbench.stop())
  return workbench
}

const refusal = (text) => ({
  code: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^[^\\n]*${text}[^\\n]*\\n$`)),
})

test('the bin runs by itself, as npm links it', () => {
  expect(execFileSync(bin['client-portal'], ['--version'], { encoding: 'utf8' })).toBe(`${version}\n`)
})

test.each([
  [['--prot', '1'], "unknown option '--prot'"],
  [['--port', '70000'], 'from 0 to 65535'],
  [['--profile', 'huge'], 'demo, large'],
  [['--data-dir', 'package.json'], 'The data folder package.json cannot be used'],
  [['--scenario', 'nothing'], "There is no scenario 'nothing'"],
  [['--scenarios', 'nowhere'], 'The scenario folder nowhere was not found'],
  [['--scenarios', 'package.json'], 'package.json is a file'],
  [['--import', 'nothing.zip'], 'cannot be imported.*no such file'],
  [['--config', 'package.json'], 'The configuration package.json cannot be used'],
])('serve %j gets one line and a non-zero exit', async (flags, text) => {
  expect(await run('serve', '--built', '--port', '0', '--api-port', '0', '--data-dir', dataDir, ...flags)).toEqual(
    refusal(text),
  )
})

test('wrong scenario files do not stop a start, and the scenarios command names them all', async () => {
  const own = inFolder('scenarios')
  mkdirSync(own)
  const right = 'title: Mine\narea: Mine\npage: /login\nexpect: [{ see: Hello }]\n'
  const files = { a: 'title: Mine', b: `${right}clock: soon`, c: `${right}data: [{ delete: people }]`, d: right }
  for (const [id, text] of Object.entries(files)) writeFileSync(join(own, `${id}.yaml`), text)
  const named = (text) => text.match(/^\s*\w+(?=\.yaml: )/gm).map((id) => id.trim())

  expect(named((await serve('--scenarios', own)).output)).toEqual(['a', 'b'])
  const { code, stderr } = await run('scenarios', own, '--set-up')
  expect([code, named(stderr)]).toEqual([1, ['a', 'b', 'c']])
})

test('a flag that npm kept for itself gets the way to pass it on', async () => {
  expect(await runCommand(['serve', 'upload-malware'], { npm_lifecycle_event: 'start' })).toEqual(
    refusal('npm start -- --scenario ID'),
  )
})

test('a busy port gets one line and a non-zero exit', async () => {
  const other = createServer().listen(0, '127.0.0.1')
  onTestFinished(() => void other.close())
  await once(other, 'listening')
  const { port } = other.address()
  expect(await run('serve', '--built', '--port', '0', '--api-port', `${port}`, '--data-dir', dataDir)).toEqual(
    refusal(`Port ${port} is in use.*--api-port`),
  )
})

test.each(['SIGINT', 'SIGTERM'])('%s stops both servers, even with a call that hangs', async (signal) => {
  const { portalUrl, apiUrl, stop } = await serve()
  const sandbox = await new ControlClient(apiUrl).createSandbox()
  await sandbox.addFault({ match: {}, effect: { kind: 'hang' } })
  const hanging = fetch(`${sandbox.config.apiHost}/anything`).catch(() => 'cut')
  await expect.poll(() => sandbox.journal(), { timeout: 20_000 }).toHaveLength(1)
  expect([await stop(signal), await hanging]).toEqual([0, 'cut'])
  for (const url of [portalUrl, apiUrl]) await expect(fetch(url)).rejects.toThrow()
})

test('SIGTERM to npm start leaves no server behind', async () => {
  const flags = ['--built', '--port', '0', '--api-port', '0', '--data-dir', dataDir]
  const npm = spawn('npm', ['start', '--ignore-scripts', '--', ...flags], { stdio: ['ignore', 'pipe', 'inherit'] })
  let output = ''
  npm.stdout.on('data', (chunk) => (output += chunk))
  await expect.poll(() => output, { timeout: 40_000 }).toContain('Sign in as')
  npm.kill('SIGTERM')
  // The output closes only when every process that holds it has ended.
  await once(npm, 'close')
  await expect(fetch(output.match(/http:\S+/)[0])).rejects.toThrow()
})

test('a scenario is exported from one instance, and imported into another', async () => {
  const [first, second] = [await serve('--scenario', 'fault-hang'), await startWorkbench({ built: true })]
  onTestFinished(second.stop)
  const config = await (await fetch(`${first.portalUrl}/config.json`)).json()
  expect(config.requestTimeoutMs).toBe(4000)
  expect(await (await fetch(first.startUrl)).text()).toContain('location.replace("/document-store/acc-1001")')

  const file = inFolder('bug.repro.zip')
  const id = config.apiHost.split('/').at(-1)
  expect((await run('export', file, '--url', first.apiUrl)).stdout).toBe(`Saved sandbox ${id} as ${file}\n`)
  expect(
    (await run('export', inFolder('home.zip'), '--url', `${first.apiUrl}/faults?sandbox=default`)).stdout,
  ).toContain('Saved sandbox default')
  expect(await run('export', inFolder('no/bug.zip'), '--url', first.apiUrl, '--sandbox', id.slice(0, 7))).toEqual(
    refusal('bug.zip cannot be written: no such file or directory.'),
  )
  const { stdout } = await run('import', file, '--url', second.apiUrl.replace('http://', ''))
  const [, imported] = await second.control.send('GET', '/sandboxes')
  expect(stdout).toBe(`Open ${imported.portalUrl}\n`)
  expect(imported).toMatchObject({
    scenario: 'fault-hang',
    place: { as: 'client@pension.example' },
    faults: [{ effect: { kind: 'hang' } }],
  })
})

test('--dialect is that of the sandbox that it starts in, and of its configuration', async () => {
  const { portalUrl, apiUrl } = await serve('--dialect', 'loose')
  expect((await (await fetch(`${portalUrl}/config.json`)).json()).units.amounts).toBe('major')
  expect((await new ControlClient(apiUrl).createSandbox()).config.units.amounts).toBe('minor')
})

test('--config serves the portal without the fake', async () => {
  const config = {
    productName: 'Real',
    apiHost: 'https://api.example',
    identity: { userPoolId: 'eu-west-1_A', clientId: 'a', ssoHost: 'https://sso.example' },
    units: { amounts: 'major', ratios: 'percent' },
  }
  writeFileSync(inFolder('config.json'), JSON.stringify(config))
  const { portalUrl, stop } = await spawnWorkbench(inFolder('unused'), ['--built', '--config', inFolder('config.json')])
  onTestFinished(() => stop())
  expect(await (await fetch(`${portalUrl}/config.json`)).json()).toMatchObject(config)
  expect(await (await fetch(`${portalUrl}/login`)).text()).not.toMatch(/workbench/i)
  expect(existsSync(inFolder('unused'))).toBe(false)
})

test('serve --config and site name a missing unit, and site missing storage origins too', async () => {
  const identity = { userPoolId: 'eu-west-1_A', clientId: 'a', ssoHost: 'https://sso.example' }
  const file = inFolder('without-units.json')
  writeFileSync(file, JSON.stringify({ productName: 'Real', apiHost: 'https://api.example', identity }))
  expect(
    await Promise.all([run('serve', '--config', file), run('site', '--config', file, '--out', inFolder('site'))]),
  ).toMatchObject([
    { code: 1, stderr: expect.stringMatching(/cannot be used: units: Set (?!.*storageOrigins)/) },
    { code: 1, stderr: expect.stringMatching(/units: Set .*storageOrigins: List/) },
  ])
})

test('off loopback a token is made, and opening default as a user needs it', async () => {
  const { apiUrl, control, token, stop } = await startWorkbench({ host: '0.0.0.0', built: true })
  onTestFinished(stop)
  const sandbox = await control.sandbox('default')
  const url = sandbox.url({ as: 'admin@assetmanager.example' })
  const statuses = [
    `${apiUrl}/__workbench/v1/health`,
    `${apiUrl}/__workbench/v1/sandboxes`,
    url,
    url.replace(token, 'wrong'),
  ].map(async (target) => (await fetch(target)).status)
  expect(await Promise.all(statuses)).toEqual([200, 401, 200, 401])
})
