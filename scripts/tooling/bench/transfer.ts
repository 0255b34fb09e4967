import { createHash, randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { get, type IncomingMessage, request } from 'node:http'
import { pipeline } from 'node:stream/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { documentsApi } from '~contract/documents'
import { submissionsApi } from '~contract/submissions'
import { ENCRYPTION_HEADER, uploadsApi } from '~contract/uploads'
import { ACCOUNT_IDS } from '~seeds/personas'
import { type Caller, CLIENT, signIn } from './caller'
import { figure, median, millisecondsOf, type Result } from './result'
import { startFake, using } from './servers'

const CHUNK = randomBytes(1024 ** 2)
const CHUNKS_IN_A_GIGABYTE = 1024
const MOST_GROWTH_MEGABYTES = 100
const LONGEST_WAIT_MS = 1000
const PROBE_EVERY_MS = 50
const clientId = ACCOUNT_IDS.pension

/** Returns the MD5 that the storage reports. */
async function upload(url: string, chunks: number): Promise<string> {
  const headers = { [ENCRYPTION_HEADER.name]: ENCRYPTION_HEADER.value, 'Content-Length': chunks * CHUNK.length }
  const put = request(url, { method: 'PUT', headers })
  const answered = once(put, 'response') as Promise<[IncomingMessage]>
  const [[response]] = await Promise.all([answered, pipeline(Array<Buffer>(chunks).fill(CHUNK), put)])
  if (response.resume().statusCode !== 200) throw new Error(`The upload answered ${response.statusCode}`)
  return response.headers.etag?.replaceAll('"', '') ?? ''
}

async function roundTrip({ call }: Caller, chunks: number): Promise<void> {
  const [{ url = '', key = '' } = {}] = await call(uploadsApi.generateLinks, { body: { numberOfUploads: 1 } })
  const md5 = await upload(url, chunks)
  await call(uploadsApi.getFileStatus, { body: { key } })
  const body = { clientId, title: 'Archive', files: [{ key, name: 'Archive.zip' }] }
  const { documentId } = await call(submissionsApi.createSubmission, { query: {}, body })
  const link = await call(documentsApi.downloadDocuments, { body: { clientId, documentIds: [documentId] } })
  const [response] = (await once(get(link.url), 'response')) as [IncomingMessage]
  const hash = createHash('md5')
  let size = 0
  for await (const chunk of response as AsyncIterable<Buffer>) {
    hash.update(chunk)
    size += chunk.length
  }
  if (size !== chunks * CHUNK.length || hash.digest('hex') !== md5) throw new Error('The download is not the upload')
}

export function benchTransfer(): Promise<Result[]> {
  return using(startFake(), async ({ control, residentMegabytes }) => {
    const client = await signIn(await control.sandbox('default'), CLIENT)
    const list = (): Promise<unknown> =>
      client.call(documentsApi.listDocuments, { query: {}, body: { clientAccountId: clientId } })
    await roundTrip(client, 1)
    await list()

    const before = await residentMegabytes()
    const [memory, waits] = [[before], [] as number[]]
    let isDone = false
    async function probe(): Promise<void> {
      while (!isDone) {
        waits.push(await millisecondsOf(list))
        memory.push(await residentMegabytes())
        await sleep(PROBE_EVERY_MS)
      }
    }
    const transfer = millisecondsOf(() => roundTrip(client, CHUNKS_IN_A_GIGABYTE)).finally(() => (isDone = true))
    const [totalMs] = await Promise.all([transfer, probe()])
    const [growth, longest] = [Math.max(...memory) - before, Math.max(...waits)]
    return [
      {
        work: 'Uploading and downloading 1 GB',
        target: 'the fake grows by under 100 MB, and other calls keep answering',
        measured: `grew by ${figure(growth)} MB in ${figure(totalMs / 1000, 1)} s; ${waits.length} other calls, median ${figure(median(waits))} ms, longest ${figure(longest)} ms`,
        isMet: growth < MOST_GROWTH_MEGABYTES && longest < LONGEST_WAIT_MS,
      },
    ]
  })
}
