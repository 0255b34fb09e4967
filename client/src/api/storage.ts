import { getConfig } from '../lib/config'

export const STORAGE_MESSAGES = {
  unreachable: 'The file could not be fetched. Check your connection and try again.',
  refused: (status: number): string =>
    `The file could not be fetched: storage answered with status ${status}. Please try again.`,
}

function unreachable(cause: unknown): never {
  throw new Error(STORAGE_MESSAGES.unreachable, { cause })
}

/** A presigned link carries its own authorisation, so no token goes with it. */
async function get(url: string, headers?: HeadersInit): Promise<Response> {
  const signal = AbortSignal.timeout(getConfig().requestTimeoutMs)
  const response = await fetch(url, { headers, signal, cache: 'no-store' }).catch(unreachable)
  if (!response.ok) throw new Error(STORAGE_MESSAGES.refused(response.status))
  return response
}

/**
 * Browsers tell a page nothing about a download that fails to start, so the link is tried first. It asks for one byte,
 * because a link that is signed for GET refuses HEAD.
 */
export async function checkLink(url: string): Promise<void> {
  const response = await get(url, { Range: 'bytes=0-0' })
  await response.body?.cancel()
}

/** The type is ours rather than the server's: a blob has the portal's origin, and must never be shown as a web page. */
export async function fetchPdf(url: string): Promise<Blob> {
  const response = await get(url)
  return new Blob([await response.blob().catch(unreachable)], { type: 'application/pdf' })
}
