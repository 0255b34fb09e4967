import { getConfig } from '../lib/config'
import { HttpError } from '../lib/errors'

export const TRANSPORT_MESSAGES = {
  offline: 'The server could not be reached. Check your connection and try again.',
  timeout: 'The server took too long to answer. Please try again.',
  malformed: 'The server sent a reply that could not be read. Please try again.',
}

const UNREADABLE = Symbol('unreadable')

function parseBody(text: string): unknown {
  try {
    return JSON.parse(text || '{}')
  } catch {
    return UNREADABLE
  }
}

/** One request with a time limit. Resolves to its JSON, and rejects with a message that a user can read. */
export async function send(url: string, init: RequestInit): Promise<unknown> {
  const signal = AbortSignal.timeout(getConfig().requestTimeoutMs)
  const unreachable = (cause: unknown): never => {
    throw new Error(signal.aborted ? TRANSPORT_MESSAGES.timeout : TRANSPORT_MESSAGES.offline, { cause })
  }
  const response = await fetch(url, { ...init, signal }).catch(unreachable)
  const body = parseBody(await response.text().catch(unreachable))
  if (!response.ok) {
    const message = (body as { message?: unknown } | null)?.message
    throw new HttpError(response.status, typeof message === 'string' ? message : undefined, response.statusText)
  }
  if (body === UNREADABLE) throw new Error(TRANSPORT_MESSAGES.malformed)
  return body
}
