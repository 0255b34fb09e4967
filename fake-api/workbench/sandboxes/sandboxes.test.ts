import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { putFile } from '~fake/testing/harness'
import { agentFor, CLIENT, DOCUMENTS, ownFake, upload } from '~workbench/testing/own-fake'

const API = '/__workbench/v1'

test('50 sandboxes with different faults are used at once, without crosstalk', async () => {
  const { control } = await ownFake()
  const results = await Promise.all(
    Array.from({ length: 50 }, async (_, index) => {
      const sandbox = await control.createSandbox()
      await sandbox.advanceClock(index * 60)
      await sandbox.setScanner({ outcome: index % 2 ? 'malware' : 'clean' })
      await sandbox.addFault({
        match: { endpoint: 'listDocuments' },
        effect: { kind: 'status', status: 500 + index, message: `Fault ${index}` },
        times: 1,
      })
      const agent = await agentFor(sandbox)
      const list = () => agent.post(`${DOCUMENTS}/documents`).send({ clientAccountId: 'acc-1001' })
      const [failed, recovered] = [await list(), await list()]
      const { key } = await upload(agent, 'x'.repeat(index + 1))
      const scan = await agent.post(`${DOCUMENTS}/file-status`).send({ key })
      const { clockOffsetMs, diskBytes } = await sandbox.state()
      return [
        failed.status,
        failed.body.message,
        recovered.status,
        key,
        scan.body.status,
        clockOffsetMs,
        diskBytes,
        (await sandbox.journal()).length,
      ]
    }),
  )
  expect(results).toEqual(
    results.map((_, index) => [
      500 + index,
      `Fault ${index}`,
      200,
      'uploads/upl-100001',
      index % 2 ? 'FAILED' : 'SUCCESS',
      index * 60_000,
      index % 2 ? 0 : index + 1,
      5,
    ]),
  )
})

test.each(['reset', 'delete'])('calls in flight survive a %s, and leave no file', async (action) => {
  const { control, dataDir, workbench } = await ownFake()
  const sandbox = await control.createSandbox()
  const agent = await agentFor(sandbox)
  const { url } = await upload(agent, 'first')
  await sandbox.addFault({ match: { endpoint: 'PutObject' }, effect: { kind: 'throttle', bytesPerSecond: 10 } })
  await sandbox.addFault({ match: { endpoint: 'listDocuments' }, effect: { kind: 'delay', ms: 600_000 } })
  const put = putFile(url, 'x'.repeat(5000)).then(
    ({ status }) => status,
    () => 410,
  )
  const list = agent.post(`${DOCUMENTS}/documents`).send({ clientAccountId: 'acc-1001' }).then()
  await expect
    .poll(async () => (await sandbox.state()).faults.map(({ matched }) => matched), { timeout: 20_000 })
    .toEqual([1, 1])

  await sandbox[action]()

  expect([await put, (await list).status, (await list).body]).toEqual([
    410,
    410,
    { message: 'The sandbox was reset or deleted during this call' },
  ])
  if (action === 'delete') expect(existsSync(join(dataDir, 'sandbox-files', sandbox.id))).toBe(false)
  else expect(await sandbox.state()).toMatchObject({ diskBytes: 0, faults: [] })
  expect(workbench.sandboxes.all()).toHaveLength(action === 'delete' ? 1 : 2)
})

describe('limits', () => {
  test('of the number of sandboxes', async () => {
    const { control } = await ownFake({ limits: { sandboxes: 2 } })
    const [first] = [await control.createSandbox(), await control.createSandbox()]
    await expect(control.createSandbox()).rejects.toMatchObject({
      status: 429,
      message: expect.stringContaining('2 sandboxes'),
    })
    await first.delete()
    await expect(control.createSandbox()).resolves.toBeDefined()
  })

  test('of memory', async () => {
    const { control } = await ownFake({ limits: { memoryBytes: 1024 } })
    await expect(control.createSandbox()).rejects.toMatchObject({ status: 429 })
  })

  test('of disk, for one sandbox and for all; a delete makes room', async () => {
    const { control } = await ownFake({ limits: { sandboxDiskBytes: 1000, totalDiskBytes: 1500 } })
    const [one, other] = [await control.createSandbox(), await control.createSandbox()]
    const send = async (sandbox, size) => (await upload(await agentFor(sandbox), Buffer.alloc(size))).reply.text()
    expect(await send(one, 1000)).toBe('')
    expect(await send(one, 1)).toContain('A sandbox holds at most')
    expect(await send(other, 501)).toContain('All sandboxes together')
    await one.delete()
    expect(await send(other, 501)).toBe('')
  })

  test('an idle sandbox expires, and default never does', async () => {
    const { control } = await ownFake({ limits: { idleMs: 50 } })
    await control.createSandbox()
    await expect
      .poll(async () => (await control.send('GET', '/sandboxes')).map(({ id }) => id), { timeout: 20_000 })
      .toEqual(['default'])
  })
})

describe('the control API', () => {
  test('refuses a page from another origin, and a host name that is not loopback', async () => {
    const { http, url, workbench } = await ownFake()
    await http.post(`${API}/sandboxes`).set('Origin', 'http://elsewhere.example').expect(403)
    await http.post(`${API}/sandboxes`).set('Origin', 'http://127.0.0.1:1').expect(403)
    await http.post(`${API}/sandboxes`).set('Origin', 'null').expect(403)
    await http.get(`${API}/sandboxes`).set('Sec-Fetch-Site', 'cross-site').expect(403)
    await http
      .post(`${API}/sandboxes`)
      .set('Host', 'elsewhere.example')
      .set('Origin', 'http://elsewhere.example')
      .expect(403)
    await http.post(`${API}/sandboxes/import`).set('Origin', 'http://elsewhere.example').expect(403)
    expect(workbench.sandboxes.all()).toHaveLength(1)
    await http.post(`${API}/sandboxes`).set('Origin', url).type('json').expect(200)
  })

  test('with a token, asks for it everywhere but on health', async () => {
    const { http, control } = await ownFake({ token: 'right' })
    await http.get(`${API}/health`).expect(200)
    await http.get(`${API}/sandboxes`).expect(401)
    await http.get(`${API}/sandboxes/default/export`).expect(401)
    await http
      .post(`${API}/sandboxes/default/tokens`)
      .set('Authorization', 'Bearer wrong')
      .send({ email: CLIENT })
      .expect(401)
    await http.get(`${API}/sandboxes`).set('Authorization', 'Bearer right').set('Host', 'fake:4010').expect(200)
    expect((await fetch(control.operations.link('listSandboxes'))).status).toBe(200)
  })

  test('names the cause of a call that was typed wrongly', async () => {
    const { http } = await ownFake()
    const home = `${API}/sandboxes/default`
    const hangOn = (path) => http.post(`${home}/faults`).send({ match: { path }, effect: { kind: 'hang' } })
    for (const type of ['form', 'text/plain'])
      await http
        .post(`${home}/clock`)
        .type(type)
        .send('{"advanceSeconds":1}')
        .expect(415, /Content-Type: application/)
    await http
      .post(`${home}/scanner`)
      .send({ outcome: 'malware' })
      .expect(405, /takes PUT, not POST/)
    await http.get(`${API}/sandbox`).expect(404, /has no call/)
    await http.get(`${API}/sandboxes/abc`).expect(404, /deleted, or have expired/)
    for (const path of ['/documents?page=2', '/documents/{id}', 'http://127.0.0.1/documents'])
      await hangOn(path).expect(400, /match.path: Expected the end of a path/)
  })

  test('serves an OpenAPI document in which every reference resolves', async () => {
    const document = await (await ownFake()).control.send('GET', '/openapi.json')
    expect(document.paths[`${DOCUMENTS}/generate-links`].post).toMatchObject({
      operationId: 'generateLinks',
      'x-provenance': { path: 'stated', shape: 'stated' },
    })
    expect(document.components.schemas.generateLinksBody.properties).toEqual({
      numberOfUploads: { type: 'integer', minimum: 1, maximum: 20, description: 'How many links to make.' },
    })
    const references = [...JSON.stringify(document).matchAll(/"\$ref":"#\/([^"]+)"/g)].map(([, path]) => path)
    expect(references.length).toBeGreaterThan(20)
    expect(references.filter((path) => !path.split('/').reduce((node, key) => node?.[key], document))).toEqual([])
  })
})
