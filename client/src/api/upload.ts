import { type UploadedFile, uploadsApi } from '~contract/uploads'
import { scanOutcome, UPLOAD_HEADERS } from '~shared/upload'
import { asActivity } from '~portal/lib/activity'
import { UPLOAD_MESSAGES } from '~portal/lib/upload-rules'
import { call } from './call'
import { reportFailedCall } from './trouble'

/** A transfer may take any time, but not stand still for this long. */
const STALL_MS = 60_000

const ENDPOINTS = {
  documents: { links: uploadsApi.generateLinks, status: uploadsApi.getFileStatus },
  images: { links: uploadsApi.generateImageLinks, status: uploadsApi.getImageStatus },
}
export type UploadKind = keyof typeof ENDPOINTS

export class UploadError extends Error {
  constructor(
    readonly reason: 'empty' | 'changed' | 'linksFailed' | 'transferFailed' | 'malware' | 'scanTimeout' | 'scanError',
  ) {
    super(UPLOAD_MESSAGES[reason])
  }
}

export interface UploadObserver {
  signal: AbortSignal
  onProgress: (fraction: number) => void
  onScanning: () => void
}

const failWith = (reason: UploadError['reason']) => (): never => {
  throw new UploadError(reason)
}

/** XMLHttpRequest, because `fetch` does not report the bytes sent. */
function transfer(url: string, file: File, { signal, onProgress }: UploadObserver): Promise<void> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest()
    const abort = (): void => request.abort()
    let stall = setTimeout(abort, STALL_MS)
    request.upload.onprogress = ({ loaded, total }) => {
      clearTimeout(stall)
      stall = setTimeout(abort, STALL_MS)
      onProgress(loaded / total)
    }
    request.onloadend = () => {
      clearTimeout(stall)
      if (request.status >= 200 && request.status < 300) return resolve()
      if (!signal.aborted) reportFailedCall('PutObject', request.status || undefined)
      reject(new UploadError('transferFailed'))
    }
    signal.addEventListener('abort', abort)
    request.open('PUT', url)
    for (const [name, value] of Object.entries(UPLOAD_HEADERS)) request.setRequestHeader(name, value)
    request.send(file)
  })
}

async function awaitCleanScan(kind: UploadKind, key: string, signal: AbortSignal): Promise<void> {
  const outcome = await scanOutcome(async () => {
    signal.throwIfAborted()
    return (await call(ENDPOINTS[kind].status, { body: { key } }).catch(failWith('scanError'))).status
  })
  if (outcome !== 'clean') throw new UploadError(outcome)
}

const onceRead = new WeakSet<File>()

/** A browser cannot read a file that has been saved again, moved or locked since it was chosen. */
async function requireReadable(file: File): Promise<void> {
  await file
    .slice(0, 1)
    .arrayBuffer()
    .catch(failWith(onceRead.has(file) ? 'changed' : 'empty'))
  onceRead.add(file)
}

/** Link, transfer, scan. Resolves only for a clean file. */
export async function uploadFile(kind: UploadKind, file: File, observer: UploadObserver): Promise<UploadedFile> {
  await requireReadable(file)
  const [link] = await call(ENDPOINTS[kind].links, { body: { numberOfUploads: 1 } }).catch(failWith('linksFailed'))
  if (!link) throw new UploadError('linksFailed')
  observer.signal.throwIfAborted()
  await asActivity(transfer(link.url, file, observer))
  observer.onScanning()
  await asActivity(awaitCleanScan(kind, link.key, observer.signal))
  return { key: link.key, name: file.name }
}
