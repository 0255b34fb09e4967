import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { Agent, request } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { pathToFileURL } from 'node:url'
import Sqlite from 'better-sqlite3'
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest'
import { packagePath } from '~fake/package-path'
import { putFile } from '~fake/testing/harness'
import { ControlClient } from '~workbench/protocol/client'
import { freePort } from './servers/free-port'
import { BUNDLE, runCommand } from '~scripts/testing/command-line'
import { spawnWorkbench, temporaryFolder } from '~scripts/testing/serve'

const KILLS = 20
const clientId = 'acc-1001'
const SERVE = [process.execPath, ...BUNDLE, 'serve']
const NPM_START = ['npm', 'start', '--ignore-scripts', '--']

/** Seeded once. Its `default` is that of the last of the two exports. */
const used = temporaryFolder()
const exports = []
afterAll(used.remove)
beforeAll(async () => {
  const { apiUrl, stop } = await spawnWorkbench(used.path)
  try {
    const control = new ControlClient(apiUrl)
    const sandbox = await control.sandbox('default')
    for (const title of ['one', 'other']) {
      await sandbox.reset()
      exports.push({ contents: await publishOwn(control, title), file: await sandbox.export() })
    }
  } finally {
    await stop()
  }
})

async function workbenchIn() {
  const folder = temporaryFolder()
  cpSync(used.path, folder.path, { recursive: true })
  const port = await freePort()
  const control = new ControlClient(`http://127.0.0.1:${port}`)
  let kill = async () => {}
  onTestFinished(() => kill().then(folder.remove))
  const flags = (apiPort) => ['--built', '--port', '0', '--api-port', String(apiPort), '--data-dir', folder.path]
  return {
    control,
    home: join(folder.path, 'default-demo-1'),
    kill: () => kill(),
    startAnother: () => runCommand(['serve', ...flags(0)]),
    async start([command, ...args] = SERVE) {
      // In a process group of its own, so that a kill reaches what npm starts as well.
      const child = spawn(command, [...args, ...flags(port)], {
        cwd: packagePath(''),
        detached: true,
        stdio: ['ignore', 'ignore', 'inherit'],
      })
      const exited = once(child, 'exit')
      kill = async () => {
        kill = async () => {}
        if (!child.signalCode) process.kill(-child.pid, 'SIGKILL')
        await exited
      }
      await vi.waitFor(() => control.send('GET', '/sandboxes'), { timeout: 50_000, interval: 50 })
      return { exited }
    },
  }
}

async function adminOf(control, sandboxId = 'default') {
  const sandbox = await control.sandbox(sandboxId)
  const headers = {
    Authorization: (await sandbox.tokens('admin@assetmanager.example')).idToken,
    'Content-Type': 'application/json',
  }
  return async (path, body, status = 200) => {
    const url = `${sandbox.config.apiHost}/csp-doc-management-api/v1${path}`
    const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) })
    const reply = await response.json()
    expect(response.status, reply.message).toBe(status)
    return reply
  }
}

const bytesOf = (key) => Buffer.alloc(300_000, key)
const publication = (key) => ({
  title: `Crash ${key}`,
  recipientsType: 'GENERAL',
  clientIds: [clientId],
  file: { key, name: 'Report.pdf' },
})

test(
  'twenty kills during writes and uploads lose nothing acknowledged, and serve no half file',
  { timeout: 240_000 },
  async () => {
    const workbench = await workbenchIn()
    await workbench.start()
    const post = await adminOf(workbench.control)
    const newLink = async () => (await post('/generate-links', { numberOfUploads: 1 }))[0]
    const partialFiles = () => readdirSync(join(workbench.home, 'blobs')).filter((name) => name.endsWith('.partial'))
    const acknowledged = { requests: [], uploads: [], documents: new Map() }
    const [interrupted, startedUploads] = [[], []]

    let pairs = 0
    async function writeRequests() {
      const pair = ++pairs
      const requests = ['form', 'annex'].map((kind) => ({
        title: `Crash ${kind} ${pair}`,
        descriptionWhatAndHow: 'Sign it.',
      }))
      acknowledged.requests.push(
        ...(await post('/upload/bulk-document-request', { clientIds: [clientId], requests })).documentIds,
      )
    }
    async function publishFile() {
      const { url, key } = await newLink()
      startedUploads.push(key)
      expect((await putFile(url, bytesOf(key))).status).toBe(200)
      acknowledged.uploads.push(key)
      await post('/file-status', { key })
      acknowledged.documents.set(key, (await post('/upload/single-document', publication(key))).documentId)
    }

    await publishFile()
    for (let round = 1; round <= KILLS; round++) {
      const { url, key } = await newLink()
      interrupted.push(key)
      const headers = { 'x-amz-server-side-encryption': 'AES256', 'Content-Length': 200_000 }
      request(url, { method: 'PUT', headers })
        .on('error', () => {})
        .write(Buffer.alloc(100_000))
      await vi.waitFor(
        () => expect(statSync(join(workbench.home, 'blobs', partialFiles()[0])).size).toBeGreaterThan(0),
        { timeout: 20_000, interval: 10 },
      )

      // The kill follows one of the first five acknowledgements, while the other writers are in mid-call.
      let [done, killed] = [0, undefined]
      const keepDoing = async (write) => {
        try {
          while (!killed) {
            await write()
            if (++done === (round % 5) + 1) killed = workbench.kill()
          }
        } catch (error) {
          if (!killed || !(error instanceof TypeError)) throw error
        }
      }
      await Promise.all([writeRequests, publishFile, publishFile].map(keepDoing))
      await killed
      await workbench.start(round === KILLS ? NPM_START : SERVE)
      expect(partialFiles()).toEqual([])
    }

    const listed = []
    for (let total = 1; listed.length < total;) {
      const page = await post(`/documents?search=crash&maxItems=200&startFrom=${listed.length}`, {
        clientAccountId: clientId,
      })
      listed.push(...page.documents)
      total = page.total
    }
    expect(acknowledged.requests.length).toBeGreaterThan(KILLS)
    expect(acknowledged.uploads.length).toBeGreaterThan(1)
    expect(listed.map(({ documentId }) => documentId)).toEqual(
      expect.arrayContaining([...acknowledged.requests, ...acknowledged.documents.values()]),
    )
    const titled = (text) => listed.filter(({ title }) => title.startsWith(text)).length
    expect(titled('Crash form'), 'a bulk request is whole or absent').toBe(titled('Crash annex'))

    for (const key of startedUploads) {
      const { status } = await post('/file-status', { key })
      if (acknowledged.uploads.includes(key)) expect(status).toBe('SUCCESS')
      if (status !== 'SUCCESS') continue
      const documentId =
        acknowledged.documents.get(key) ?? (await post('/upload/single-document', publication(key))).documentId
      const { url } = await post('/documents/download', { documentIds: [documentId] })
      expect(Buffer.from(await (await fetch(url)).arrayBuffer()).equals(bytesOf(key)), key).toBe(true)
    }
    for (const key of interrupted) {
      expect(await post('/file-status', { key })).toEqual({ status: 'INPROGRESS' })
      await post('/upload/single-document', publication(key), 409)
    }
  },
)

/** Gives `default` a document with an uploaded file, and returns what `contentsOf` must then find. */
async function publishOwn(control, title) {
  const post = await adminOf(control)
  const [{ url, key }] = await post('/generate-links', { numberOfUploads: 1 })
  await putFile(url, `Bytes of ${title}`)
  await post('/file-status', { key })
  await post('/upload/single-document', { ...publication(key), title: `Crash ${title}` })
  return [`Crash ${title}: Bytes of ${title}`]
}

async function contentsOf(control) {
  const post = await adminOf(control)
  const { documents } = await post('/documents?search=crash', {})
  return Promise.all(
    documents.map(async ({ documentId, title }) => {
      const { url } = await post('/documents/download', { documentIds: [documentId] })
      return `${title}: ${await (await fetch(url)).text()}`
    }),
  )
}

test(
  'a kill at any step of an import or a reset leaves the old sandbox or the new one, whole',
  { timeout: 240_000 },
  async () => {
    const workbench = await workbenchIn()
    const { control } = workbench
    const preload = pathToFileURL(packagePath('scripts/testing/die-at-step.mjs'))
    const startDyingAt = (step) =>
      workbench.start([process.execPath, '--import', `${preload}?step=${step}`, ...SERVE.slice(1)])

    // The start that checks one step's outcome dies at the next step.
    let [coming, present] = exports
    const outcomes = []
    let running = await startDyingAt(1)
    const sandbox = await control.sandbox('default')
    for (let step = 1; !(await sandbox.import(coming.file).catch(() => false)); step++) {
      await running.exited
      running = await startDyingAt(step + 1)
      const contents = await contentsOf(control)
      expect([present.contents, coming.contents], `step ${step}`).toContainEqual(contents)
      expect(readdirSync(join(workbench.home, '..')).filter((name) => name.startsWith('default'))).toEqual([
        'default-demo-1',
      ])
      await sandbox.export()
      outcomes.push(contents[0] === present.contents[0] ? 'old' : 'new')
      if (outcomes.at(-1) === 'new') [coming, present] = [present, coming]
    }
    expect(outcomes.join(' ')).toMatch(/^(old )+(new ?)+$/)
    await workbench.kill()

    // A reset takes the same steps, but moves no files in: the last before its deciding one, and the first after.
    const deciding = outcomes.lastIndexOf('old')
    running = await startDyingAt(deciding)
    for (const [step, contents] of [
      [deciding + 1, coming.contents],
      [0, []],
    ]) {
      await expect(sandbox.reset()).rejects.toThrow()
      await running.exited
      running = await startDyingAt(step)
      expect(await contentsOf(control)).toEqual(contents)
    }
  },
)

test('on a full disk each write is refused clearly, nothing changes, and health says so', async () => {
  const workbench = await workbenchIn()
  const { control } = workbench
  const [{ file }, { contents }] = exports

  // No file can grow past 400 blocks, which any user can arrange.
  await workbench.start(['sh', '-c', 'ulimit -f 400; exec "$0" "$@"', ...SERVE])
  const sandbox = await control.sandbox('default')
  const full = { status: 507, message: expect.stringMatching(/disk (is|may be) full/) }
  await expect(control.send('GET', '/health')).rejects.toMatchObject({ ...full, status: 503 })
  await expect(sandbox.reset()).rejects.toMatchObject(full)
  await expect(sandbox.import(file)).rejects.toMatchObject(full)
  expect(await contentsOf(control)).toEqual(contents)

  const other = await control.createSandbox()
  const [{ url }] = await (await adminOf(control, other.id))('/generate-links', { numberOfUploads: 1 })
  const agent = new Agent({ keepAlive: true, maxSockets: 1 })
  onTestFinished(() => agent.destroy())
  const put = async (bytes) => {
    const call = request(url, { method: 'PUT', agent, headers: { 'x-amz-server-side-encryption': 'AES256' } })
    const [response] = await once(call.end(Buffer.alloc(bytes)), 'response')
    return [response.statusCode, await text(response)]
  }
  const [refused, next] = [await put(20_000_000), await put(100)]
  expect(refused).toEqual([507, expect.stringContaining('disk is full')])
  expect(next).toEqual([200, ''])
  expect(await other.state()).toMatchObject({ diskBytes: 100 })

  await vi.waitFor(() => expect(sandbox.advanceClock(1)).rejects.toMatchObject(full), { timeout: 20_000, interval: 1 })
  const { clockOffsetMs } = await sandbox.state()
  await workbench.kill()
  await workbench.start()
  expect(await sandbox.state()).toMatchObject({ clockOffsetMs })
  expect(await contentsOf(control)).toEqual(contents)
})

test('a data folder that is in use, newer or damaged is refused in one line, and left as it is', async () => {
  const workbench = await workbenchIn()
  const refusal = async () => {
    const { code, stderr } = await workbench.startAnother()
    expect(code).toBe(1)
    return /^The data folder \S+ cannot be used: (.*)\n$/.exec(stderr)?.[1] ?? stderr
  }
  await workbench.start()
  expect(await refusal()).toBe('another workbench is using it.')
  expect((await (await adminOf(workbench.control))('/documents', {})).total).toBeGreaterThan(0)
  await workbench.kill()

  const path = join(workbench.home, 'data.sqlite')
  new Sqlite(path).exec("insert into __drizzle_migrations (hash, created_at) values ('newer', 9000000000000)").close()
  const newer = readFileSync(path)
  expect(await refusal()).toMatch(/^it was written by a newer version of client-portal\. Add --fresh/)
  expect(readFileSync(path).equals(newer)).toBe(true)

  writeFileSync(path, 'Not a database, but long enough to be read as the header of one. '.repeat(10))
  expect(await refusal()).toBe('file is not a database.')
})
