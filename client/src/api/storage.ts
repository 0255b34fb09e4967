import { getConfig } from '~portal/lib/config'
import { reportFailedCall } from './trouble'

export const STORAGE_MESSAGES = {
  unreachable: 'The file could not be fetched. Check your connection and try again.',
  refused: (status: number): string =>
    `The file could not be fetched: storage answered with status ${status}. Please try again.`,
}

/** What browsers show in place, unless storage says that it is an attachment. */
const SHOWN_IN_PLACE = /^(application\/(pdf|json|xml)|text\/|image\/|video\/|audio\/)/

function unreachable(cause: unknown): never {
  reportFailedCall('GetObject')
  throw new Error(STORAGE_MESSAGES.unreachable, { cause })
}

/**
 * Null where the portal may not read the reply, as from a bucket without CORS. A presigned link carries its own
 * authorisation, so no token goes with it. Only the start of the reply has a time limit.
 */
async function get(url: string, headers?: HeadersInit): Promise<Response | null> {
  const timeout = new AbortController()
  const timer = setTimeout(() => timeout.abort(), getConfig().requestTimeoutMs)
  const response = await fetch(url, { headers, signal: timeout.signal, cache: 'no-store' })
    .catch((cause: unknown) => (timeout.signal.aborted || !navigator.onLine ? unreachable(cause) : null))
    .finally(() => clearTimeout(timer))
  if (!response || response.ok) return response
  reportFailedCall('GetObject', response.status)
  throw new Error(STORAGE_MESSAGES.refused(response.status))
}

/**
 * What a browser would do with a link. It tells a page nothing about a download that fails to start, so the link is
 * tried first. That asks for one byte, because a link that is signed for GET refuses HEAD.
 */
export async function tryLink(url: string): Promise<'saves' | 'shows' | 'unknown'> {
  const response = await get(url, { Range: 'bytes=0-0' })
  await response?.body?.cancel()
  // A bucket may hide the header from scripts, but S3 sends what a signed link asks for.
  const disposition =
    response?.headers.get('Content-Disposition') ?? new URL(url).searchParams.get('response-content-disposition')
  if (/^\s*attachment/i.test(disposition ?? '')) return 'saves'
  if (!response) return 'unknown'
  return SHOWN_IN_PLACE.test(response.headers.get('Content-Type') ?? '') ? 'shows' : 'saves'
}

export async function fetchFile(url: string): Promise<Blob | null> {
  const response = await get(url)
  return response && response.blob().catch(unreachable)
}

/** The type is ours rather than the server's: a blob has the portal's origin, and must never be shown as a web page. */
export async function fetchPdf(url: string): Promise<Blob | null> {
  const file = await fetchFile(url)
  return file && new Blob([file], { type: 'application/pdf' })
}
