import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, readdirSync, readlinkSync, realpathSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { agentFor, DOCUMENTS, ownFake, upload } from '~workbench/testing/own-fake'

const DESCRIPTORS = '/proc/self/fd'
/** More than the sockets' buffers take, so that a transfer is still under way when it is cancelled. */
const BYTES = randomBytes(24 * 1024 ** 2)
const PATIENCE = { timeout: 20_000 }

function openFilesIn(folder) {
  const target = (descriptor) => {
    try {
      return readlinkSync(join(DESCRIPTORS, descriptor))
    } catch {
      return ''
    }
  }
  return readdirSync(DESCRIPTORS)
    .map(target)
    .filter((path) => path.startsWith(folder))
}

test.skipIf(!existsSync(DESCRIPTORS))(
  'a cancelled transfer of any kind closes its files and leaves none behind',
  async () => {
    const { control, dataDir, url } = await ownFake()
    const sandbox = await control.createSandbox()
    const folder = join(realpathSync(dataDir), 'sandbox-files')
    const admin = await agentFor(sandbox, 'admin@assetmanager.example')
    const { key } = await upload(admin, BYTES)
    await admin.post(`${DOCUMENTS}/file-status`).send({ key })
    const documentIds = []
    for (const title of ['One', 'Two']) {
      const document = {
        title,
        recipientsType: 'GENERAL',
        clientIds: ['acc-1001'],
        file: { key, name: `${title}.pdf` },
      }
      documentIds.push(
        (await admin.post(`${DOCUMENTS}/upload/single-document`).send(document).expect(200)).body.documentId,
      )
    }
    const link = async (ids) =>
      (await admin.post(`${DOCUMENTS}/documents/download`).send({ documentIds: ids })).body.url
    const [{ url: uploadUrl }] = (await admin.post(`${DOCUMENTS}/generate-links`).send({ numberOfUploads: 1 })).body
    const stored = () => readdirSync(folder, { recursive: true })
    const before = stored()

    const send = (address, method, headers) => {
      const call = request(address, { method, headers: { ...headers, 'Content-Length': BYTES.length } })
      if (method === 'POST')
        call.write('--part\r\nContent-Disposition: form-data; name="file"; filename="a.zip"\r\n\r\n')
      call.write(BYTES.subarray(0, 200_000))
      return call
    }
    const receive = async (address, skip = 0) => {
      const call = request(address).end()
      const [response] = await once(call, 'response')
      let received = 0
      response.on('error', () => {}).on('data', (chunk) => (received += chunk.length) > skip && response.pause())
      return call
    }
    const transfers = {
      file: async () => receive(await link([documentIds[0]])),
      archive: async () => receive(await link(documentIds)),
      export: () => receive(`${url}/__workbench/v1/sandboxes/${sandbox.id}/export`, 4 * 1024 ** 2),
      upload: () => send(uploadUrl, 'PUT', { 'x-amz-server-side-encryption': 'AES256' }),
      import: () =>
        send(`${url}/__workbench/v1/sandboxes/import`, 'POST', {
          'Content-Type': 'multipart/form-data; boundary=part',
        }),
    }
    async function cancel(kind) {
      const call = (await transfers[kind]()).on('error', () => {})
      await expect.poll(() => openFilesIn(folder), { ...PATIENCE, message: kind }).not.toEqual([])
      call.destroy()
      await expect.poll(() => [openFilesIn(folder), stored()], { ...PATIENCE, message: kind }).toEqual([[], before])
    }

    for (const kind of Object.keys(transfers)) await cancel(kind)
    for (const endpoint of ['GetObject', 'PutObject'])
      await sandbox.addFault({ match: { endpoint }, effect: { kind: 'throttle', bytesPerSecond: 1_000_000 } })
    for (const kind of ['file', 'archive', 'upload']) await cancel(kind)
    expect(await sandbox.state()).toMatchObject({ diskBytes: BYTES.length })
    expect((await sandbox.journal()).filter(({ status }) => status === 500)).toEqual([])
  },
)
