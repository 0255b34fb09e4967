import * as z from 'zod'
import { getConfig } from '../lib/config'
import { HttpError } from '../lib/errors'

export const TRANSPORT_MESSAGES = {
  offline: 'The server could not be reached. Check your connection and try again.',
  timeout: 'The server took too long to answer. Please try again.',
  malformed: 'The server sent a reply that could not be read. Please try again.',
}

const UNREADABLE = Symbol('unreadable')

const text = z.string().optional().catch(undefined)
/** API Gateway sends `message`, the user pool adds `__type`, and OAuth sends `error`. */
const errorBody = z.object({ message: text, __type: text, error: text }).catch({})

function parseBody(body: string): unknown {
  try {
    return JSON.parse(body || '{}')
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
    const { message, __type, error } = errorBody.parse(body)
    // Some servers call a status 'unknown' when they have no name for it, which tells a user nothing.
    const statusText = response.statusText.replace(/^unknown$/i, '')
    throw new HttpError(response.status, message, statusText, __type?.split('#').at(-1) ?? error)
  }
  if (body === UNREADABLE) throw new Error(TRANSPORT_MESSAGES.malformed)
  return body
}

export function readReply<Schema extends z.ZodType>(schema: Schema, body: unknown): z.output<Schema> {
  const reply = schema.safeParse(body)
  if (!reply.success) throw new Error(TRANSPORT_MESSAGES.malformed, { cause: reply.error })
  return reply.data
}
