import { once } from 'node:events'
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { text } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { agentFor, DOCUMENTS, ownFake, upload } from '~workbench/testing/own-fake'

const HEALTH = '/__workbench/v1/health'
const countDocuments = async (sandbox) =>
  (await (await agentFor(sandbox)).post(`${DOCUMENTS}/documents`).send({ clientAccountId: 'acc-1001' }).expect(200))
    .body.total

test.each(['reset', 'import'])(
  'with the data folder removed, health says so, and the next %s starts a new one',
  async (action) => {
    const { control, dataDir, http, stop } = await ownFake()
    const sandbox = await control.sandbox('default')
    const file = await sandbox.export()
    await upload(await agentFor(sandbox), 'Soon lost')
    rmSync(dataDir, { recursive: true })

    await http.get(HEALTH).expect(503, /The data folder is gone/)
    await expect(sandbox.export()).rejects.toThrow('an uploaded file is gone from the data folder')
    await (action === 'reset' ? sandbox.reset() : sandbox.import(file))
    await http.get(HEALTH).expect(200, { status: 'ready' })
    await expect(ownFake({ dataDir })).rejects.toThrow('another workbench is using it')

    await upload(await agentFor(sandbox), 'Kept')
    await stop()
    expect(await (await (await ownFake({ dataDir })).control.sandbox('default')).state()).toMatchObject({
      diskBytes: 4,
    })
  },
)

test('an upload and an import that lose the folder in mid-call name that cause, and change nothing', async () => {
  const { control, dataDir, url } = await ownFake()
  const sandbox = await control.createSandbox()
  await sandbox.advanceClock(60)
  const [link] = (await (await agentFor(sandbox)).post(`${DOCUMENTS}/generate-links`).send({ numberOfUploads: 1 })).body
  const put = request(link.url, {
    method: 'PUT',
    headers: { 'x-amz-server-side-encryption': 'AES256', 'Content-Length': 'Half and half'.length },
  })
  const post = request(`${url}/__workbench/v1/sandboxes/${sandbox.id}/import`, {
    method: 'POST',
    headers: { 'Content-Type': 'multipart/form-data; boundary=part' },
  })
  put.write('Half')
  post.write('--part\r\nContent-Disposition: form-data; name="file"; filename="a.zip"\r\n\r\nHalf')
  const begun = () => readdirSync(dataDir, { recursive: true }).filter((name) => /\.(partial|zip)$/.test(name))
  await expect.poll(begun, { timeout: 20_000 }).toHaveLength(2)
  rmSync(dataDir, { recursive: true })

  for (const [call, rest] of [
    [put, ' and half'],
    [post, '\r\n--part--\r\n'],
  ]) {
    const [response] = await once(call.end(rest), 'response')
    expect([response.statusCode, await text(response)]).toEqual([507, expect.stringContaining('data folder vanished')])
  }
  expect(await sandbox.state()).toMatchObject({ clockOffsetMs: 60_000, diskBytes: 0 })
})

test('where no folder can be made, a reset is refused and changes nothing, and sandboxes in memory go on', async () => {
  const { control, dataDir, http } = await ownFake()
  const sandbox = await control.sandbox('default')
  await sandbox.advanceClock(60)
  rmSync(dataDir, { recursive: true })
  writeFileSync(dataDir, 'In the way')

  await expect(sandbox.reset()).rejects.toMatchObject({
    status: 507,
    message: expect.stringContaining('cannot be written'),
  })
  await http.get(HEALTH).expect(503)
  expect(await sandbox.state()).toMatchObject({ clockOffsetMs: 60_000 })
  const other = await control.createSandbox()
  await other.reset()
  expect(await countDocuments(other)).toBe(await countDocuments(sandbox))
})

test('a folder that another workbench has taken over is left to it', async () => {
  const first = await ownFake()
  rmSync(first.dataDir, { recursive: true })
  const second = await ownFake({ dataDir: first.dataDir })
  const theirs = await second.control.createSandbox()
  await upload(await agentFor(theirs), 'Theirs')

  await expect((await first.control.sandbox('default')).reset()).rejects.toMatchObject({ status: 409 })
  await first.stop()
  await second.http.get(HEALTH).expect(200)
  expect(existsSync(second.workbench.sandboxes.get(theirs.id).blobs.folder)).toBe(true)
})
