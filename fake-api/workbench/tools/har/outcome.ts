// What the user's portal made of a call. Each browser saves a failure in its own way.
import { MAX_REPLY_BYTES } from '~workbench/protocol/faults'
import type { SkipReason } from '~workbench/protocol/har'
import { type HarEntry, headerOf, parseJson } from './format'

export interface Outcome {
  /** 0 if the portal got no reply. */
  status: number
  /** Undefined for a 304 that has none. */
  body: string | undefined
  /** The effect that repeats a call without a reply. */
  failure?: 'drop' | 'hang'
  /** The file does not tell it from a call that ended because another page was loaded. */
  mayBeCancelled?: boolean
}

/** Nobody was kept waiting by a call that was given up sooner. */
const WAIT_MS = 1000
/** Close to the portal's default time limit. */
const TIMEOUT_MS = 29_000
/** What is left of bytes that are not UTF-8. */
const NOT_TEXT = /\uFFFD|(?![\t\n\r])\p{Cc}/u

function givenUp({ time = 0, _wasLeftWaiting }: HarEntry): Outcome | SkipReason {
  const hasWaited = _wasLeftWaiting || time >= WAIT_MS
  return !hasWaited && time > 0 ? 'cancelled' : { status: 0, body: '', failure: 'hang', mayBeCancelled: !hasWaited }
}

/** Firefox saves such an error as if the page could have read it. */
function lacksCors({ request, response }: HarEntry): boolean {
  const origin = headerOf(request.headers, 'origin')
  const isCrossOrigin = origin !== undefined && origin !== new URL(request.url).origin
  return isCrossOrigin && response.headers.length > 0 && !headerOf(response.headers, 'access-control-allow-origin')
}

function failureOf(entry: HarEntry, reads: boolean): Outcome | SkipReason | undefined {
  const { status, content, _error, _failureText } = entry.response
  const error = _error ?? _failureText
  const dropped = { status: 0, body: '', failure: 'drop' } as const
  if (error && !/abort|cancel/i.test(error)) return dropped
  // Chrome also calls a reply aborted whose body was empty, or was not needed.
  if (error) return status < 200 || (status === 200 && reads && !content.text) ? givenUp(entry) : undefined
  if (status >= 200) return status >= 400 && lacksCors(entry) ? dropped : undefined
  // Chrome and Playwright name every failure, so this call was still under way.
  if (_error === null || status < 0) return { ...dropped, failure: 'hang', mayBeCancelled: true }
  // Firefox names none.
  return (entry.time ?? 0) >= TIMEOUT_MS ? givenUp(entry) : { ...dropped, mayBeCancelled: true }
}

export function outcomeOf(entry: HarEntry, reads: boolean): Outcome | SkipReason {
  const { status, headers, content } = entry.response
  if (!Number.isInteger(status) || status > 599) return 'unreadable'
  const failure = failureOf(entry, reads)
  if (failure) return failure
  if (status >= 300 && status < 400 && status !== 304) return 'redirect'

  const { text = '', size = 0 } = content
  const encoding = content.encoding === 'base64' ? 'base64' : 'utf8'
  const length = Buffer.byteLength(text, encoding)
  if (length > MAX_REPLY_BYTES) return 'tooLarge'
  const body = new TextDecoder().decode(Buffer.from(text, encoding))
  if (NOT_TEXT.test(body) && parseJson(body) === undefined) return status < 400 ? 'notText' : { status, body: '' }
  // Firefox keeps only the first megabyte, unless told otherwise.
  if (body && length < size && status < 400 && parseJson(body) === undefined) return 'cutShort'
  if (status === 304) return { status: 200, body: body || undefined }
  const wasEmpty = status === 204 || headerOf(headers, 'content-length') === '0' || (!reads && !size)
  if (body || wasEmpty || status >= 400) return { status, body }
  return content._file ? 'bodyApart' : 'noBody'
}
