import { getConfig } from '~portal/lib/config'
import { TRANSPORT_MESSAGES } from './transport'
import { reportBlockedCall, reportFailedCall } from './trouble'

const STORAGE_MESSAGES = {
  unreachable: 'The file could not be fetched. Check your connection and try again.',
  blocked: (host: string): string =>
    `Your browser blocked this file, because the portal is not set up to get files from ${host}. Please contact support.`,
  refused: (status: number): string =>
    `The file could not be fetched: storage answered with status ${status}. Please try again.`,
}

/** What browsers show in place, unless storage says that it is an attachment. */
const SHOWN_IN_PLACE = /^(application\/(pdf|json|xml)|text\/|image\/|video\/|audio\/)/

function unreachable(cause?: unknown): never {
  reportFailedCall('GetObject')
  throw new Error(STORAGE_MESSAGES.unreachable, { cause })
}

/** How long after a failed request a browser may take to say that it blocked it. */
const VIOLATION_DELAY_MS = 100

/** A request that the page's policy forbids fails just as one without CORS does. Only an event tells them apart. */
async function fetchUnlessBlocked(url: string, init: RequestInit): Promise<Response | 'blocked' | 'failed'> {
  let isBlocked = false
  const onViolation = ({ blockedURI, disposition }: SecurityPolicyViolationEvent): void => {
    isBlocked ||= disposition === 'enforce' && blockedURI.startsWith(new URL(url).origin)
  }
  document.addEventListener('securitypolicyviolation', onViolation)
  const response = await fetch(url, init).catch(() => new Promise<void>((go) => setTimeout(go, VIOLATION_DELAY_MS)))
  document.removeEventListener('securitypolicyviolation', onViolation)
  return response ?? (isBlocked ? 'blocked' : 'failed')
}

function blocked({ origin, host }: URL): never {
  reportBlockedCall('GetObject', origin)
  throw new Error(STORAGE_MESSAGES.blocked(host))
}

/**
 * Null where the portal may not read the reply, as from a bucket without CORS. A presigned link carries its own
 * authorisation, so no token goes with it. Only the start of the reply has a time limit.
 */
async function get(url: string, headers?: HeadersInit): Promise<Response | null> {
  const timeout = new AbortController()
  const timer = setTimeout(() => timeout.abort(), getConfig().requestTimeoutMs)
  const response = await fetchUnlessBlocked(url, { headers, signal: timeout.signal, cache: 'no-store' })
  clearTimeout(timer)
  if (response === 'blocked') return blocked(new URL(url))
  if (response === 'failed') return timeout.signal.aborted || !navigator.onLine ? unreachable() : null
  if (response.ok) return response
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
  // A proxy may send its error page with a 200.
  if (file && /^\s*</.test(await file.slice(0, 64).text())) throw new Error(TRANSPORT_MESSAGES.malformed)
  return file && new Blob([file], { type: 'application/pdf' })
}
