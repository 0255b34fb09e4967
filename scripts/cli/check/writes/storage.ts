import { buffer } from 'node:stream/consumers'
import PdfDocument from 'pdfkit'
import { api } from '~contract'
import { serviceHost } from '~contract/config'
import { SERVICES } from '~contract/endpoint'
import type { UploadedFile } from '~contract/uploads'
import { samplePng } from '~seeds/samples/png'
import { scanOutcome, UPLOAD_HEADERS } from '~shared/upload'
import { originProblem } from '../cors'
import { type Call, callOf, combined, failing, type Judgement, withGaps } from '../finding'
import { blockedByCors, type Hosts, noReply } from '../hosts'
import { Contradiction, type Journey, Stopped } from './journey'

/** The two requests that go to storage, under the names that faults and the journal give them. */
export const PUT_OBJECT: Call = { endpoint: 'PutObject', service: 'documents', method: 'PUT', path: '(an upload link)' }
export const GET_OBJECT: Call = {
  endpoint: 'GetObject',
  service: 'documents',
  method: 'GET',
  path: '(a download link)',
}

export interface TestFile {
  uploaded: UploadedFile
  bytes: Buffer
}

const SCAN_PROBLEMS = {
  malware: 'the scan took a clean file for malware',
  scanError: 'the scan ended in an error',
  scanTimeout: 'the scan had not ended when the portal gives up',
}

/** Only the origin is named: the rest of a link is a credential. */
function blockedOrigin({ config }: Hosts, url: string): string[] {
  const { origin } = new URL(url)
  const allowed = [...config.storageOrigins, ...SERVICES.flatMap((service) => serviceHost(config, service) ?? [])]
  return allowed.some((one) => new URL(one).origin === origin)
    ? []
    : [`storageOrigins lacks ${origin}, so the Content-Security-Policy would block it`]
}

/** Storage's message may quote the signature, so only its code is kept. */
const refusal = (status: number, body: string): Judgement =>
  failing('failed', `storage answered ${status} ${/<Code>(\w+)</.exec(body)?.[1] ?? ''}`.trim())

async function put(hosts: Hosts, url: string, bytes: Buffer): Promise<{ judgement: Judgement; isStored: boolean }> {
  const request = { url, method: 'PUT', headers: UPLOAD_HEADERS, body: new Uint8Array(bytes) }
  try {
    // Pictures and documents may lie in different buckets.
    const preflight = await hosts.preflight(new URL('.', url).href, request)
    const response = await hosts.fetch(request)
    const body = await response.text()
    if (!response.ok) return { judgement: refusal(response.status, body), isStored: false }
    const unreadable = originProblem(response, hosts.origin)
    const problem = preflight ?? (unreadable && `the reply ${unreadable}`)
    const judgement = withGaps(blockedOrigin(hosts, url))
    return { judgement: problem ? combined(judgement, blockedByCors(problem)) : judgement, isStored: true }
  } catch (error) {
    return { judgement: noReply(error), isStored: false }
  }
}

async function upload(journey: Journey, kind: 'document' | 'picture', bytes: Buffer): Promise<string> {
  const { hosts } = journey
  const [links, status] =
    kind === 'document' ? [api.generateLinks, api.getFileStatus] : [api.generateImageLinks, api.getImageStatus]
  let key = ''
  await journey.write(
    links,
    { body: { numberOfUploads: 1 } },
    {
      shows: 'a link that takes a file',
      async look([link]) {
        if (!link) throw new Contradiction('it gave no link')
        const { judgement, isStored } = await put(hosts, link.url, bytes)
        hosts.record(PUT_OBJECT, judgement)
        if (!isStored) throw new Stopped(`its journey stopped at ${PUT_OBJECT.endpoint}`)
        journey.uploads++
        key = link.key
        return true
      },
    },
  )
  const outcome = await scanOutcome(async () => (await journey.read(status, { body: { key } })).status)
  if (outcome === 'clean') return key
  hosts.record(callOf(status, hosts.config), failing('failed', SCAN_PROBLEMS[outcome]))
  throw new Stopped(`its journey stopped at ${status.name}`)
}

/** A real PDF, which a scanner passes, with bytes that no other file has and that a wrong encoding would spoil. */
export async function uploadDocument(journey: Journey, label: string): Promise<TestFile> {
  // Without spaces, which a host may rewrite.
  const name = `${journey.mark}-${label}.pdf`
  const pdf = new PdfDocument().text(`${name}: a test file, which may be deleted.`)
  pdf.end()
  const bytes = await buffer(pdf)
  return { uploaded: { key: await upload(journey, 'document', bytes), name }, bytes }
}

export async function uploadPicture(journey: Journey): Promise<void> {
  await upload(journey, 'picture', samplePng(8, 8))
}

/** For a proof: whether a download link gives the bytes that were uploaded. */
export async function givesFile({ hosts }: Journey, url: string, { bytes }: TestFile): Promise<true> {
  let judgement, received
  try {
    const response = await hosts.fetch({ url, method: 'GET', headers: {} }, 'follow')
    const body = Buffer.from(await response.arrayBuffer())
    const noCors = originProblem(response, hosts.origin) ? ['storage allows no CORS, so there is no PDF preview'] : []
    judgement = response.ok
      ? withGaps([...noCors, ...blockedOrigin(hosts, url)])
      : refusal(response.status, String(body))
    received = response.ok ? body : undefined
  } catch (error) {
    judgement = noReply(error)
  }
  hosts.record(GET_OBJECT, judgement)
  if (!received) throw new Stopped(`its journey stopped at ${GET_OBJECT.endpoint}`)
  if (received.equals(bytes)) return true
  throw new Contradiction(`its link gave ${received.length} bytes that are not the ${bytes.length} that were uploaded`)
}
