import * as z from 'zod'
import { NOT_JSON, parseBody } from '~shared/reading/body'
import { getConfig } from '~portal/lib/config'
import { hasCode, hasStatus, HttpError } from '~portal/lib/errors'
import { reportFailedCall } from './trouble'

export const TRANSPORT_MESSAGES = {
  offline: 'The server could not be reached. Check your connection and try again.',
  timeout: 'The server took too long to answer. Please try again.',
  malformed: 'The server sent a reply that could not be read. Please try again.',
}

const text = z.string().optional().catch(undefined)
/** API Gateway sends `message` or `Message`, the user pool adds `__type`, and OAuth sends `error`. */
const errorBody = z.object({ message: text, Message: text, __type: text, error: text }).catch({})

/** The start of a token, or API Gateway's answer to an unknown route, which quotes the token or its hash. */
const ABOUT_A_TOKEN = /eyJ[\w-]{8}|Authorization header|Missing Authentication Token/

function failureOf(response: Response, body: unknown): HttpError {
  const { Message, message = Message, __type, error } = errorBody.parse(body)
  const code = __type?.split('#').at(-1) ?? error
  if (ABOUT_A_TOKEN.test([message, code, response.statusText].join(' ')))
    return new HttpError(response.status, undefined, '')
  // Some servers call a status 'unknown' when they have no name for it, which tells a user nothing.
  return new HttpError(response.status, message, response.statusText.replace(/^unknown$/i, ''), code)
}

/**
 * One request with a time limit. Resolves to its body, and rejects with a message that a user can read. A caller that
 * does not need the body has its success as soon as the status says so, even if the rest is lost.
 */
export async function exchange(url: string, init: RequestInit, needsBody: boolean): Promise<unknown> {
  const signal = AbortSignal.timeout(getConfig().requestTimeoutMs)
  const unreachable = (cause: unknown): never => {
    throw new Error(signal.aborted ? TRANSPORT_MESSAGES.timeout : TRANSPORT_MESSAGES.offline, { cause })
  }
  const response = await fetch(url, { ...init, signal }).catch(unreachable)
  const body = parseBody(await response.text().catch(response.ok && !needsBody ? () => '' : unreachable))
  if (!response.ok) throw failureOf(response, body)
  return body
}

/** The pool sends these failures of its own as a 400. */
const isPoolFault = (error: unknown): boolean =>
  hasCode(error, 'UnexpectedLambdaException', 'InvalidLambdaResponseException', 'TooManyRequestsException')

/** A request to the user pool, whose reply must be JSON. */
export async function send(url: string, init: RequestInit): Promise<unknown> {
  const body = await exchange(url, init, true).catch((error: unknown) => {
    // Any other 400 is the pool's everyday no, as to a wrong password.
    if (isPoolFault(error) || !hasStatus(error, 400))
      reportFailedCall('userPool', error instanceof HttpError ? error.status : undefined)
    throw error
  })
  if (body === NOT_JSON) throw new Error(TRANSPORT_MESSAGES.malformed)
  return body ?? {}
}

/** For the user pool, whose replies are documented, and so are read strictly. */
export function readReply<Schema extends z.ZodType>(schema: Schema, body: unknown): z.output<Schema> {
  const reply = schema.safeParse(body)
  if (!reply.success) throw new Error(TRANSPORT_MESSAGES.malformed, { cause: reply.error })
  return reply.data
}
