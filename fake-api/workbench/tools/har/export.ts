import { STATUS_CODES } from 'node:http'
import type { Entry, Har, Header } from 'har-format'
import manifest from '~package.json' with { type: 'json' }
import { isLeftOut, type JournalEntry, type JournalMessage } from '~workbench/protocol/schemas'
import { describeEffect } from '~workbench/protocol/fault-kinds'
import type { HostConventions } from '~workbench/protocol/replay'

const PAGE_ID = 'journal'
/** What the format has for a size that is not known. */
const UNKNOWN = -1

const pairs = (values: Iterable<[string, string]>): Header[] => [...values].map(([name, value]) => ({ name, value }))

const keptBody = ({ body }: JournalMessage): string | undefined => (isLeftOut(body) ? undefined : body)

function commentOn({ fault, upstream, replayedFrom, cause }: JournalEntry): string | undefined {
  const notes = [
    fault && `Injected: ${describeEffect(fault.effect)}`,
    upstream && `From the upstream ${upstream}`,
    replayedFrom && 'A recorded reply',
    cause,
  ]
  return notes.filter(Boolean).join('. ') || undefined
}

function entryOf(call: JournalEntry): Entry {
  const { at, method, url, status, durationMs, request, reply } = call
  const [sent, received] = [keptBody(request), keptBody(reply)]
  const common = { httpVersion: 'HTTP/1.1', cookies: [], headersSize: UNKNOWN }
  const size = received === undefined ? Number(reply.headers['content-length'] ?? 0) : Buffer.byteLength(received)
  return {
    pageref: PAGE_ID,
    startedDateTime: new Date(Date.parse(at) - durationMs).toISOString(),
    time: durationMs,
    request: {
      ...common,
      method,
      url,
      headers: pairs(Object.entries(request.headers)),
      queryString: pairs(new URL(url).searchParams),
      postData: sent === undefined ? undefined : { mimeType: request.headers['content-type'] ?? '', text: sent },
      bodySize: Buffer.byteLength(sent ?? ''),
    },
    response: {
      ...common,
      status,
      statusText: STATUS_CODES[status] ?? '',
      headers: pairs(Object.entries(reply.headers)),
      content: { size, mimeType: reply.headers['content-type'] ?? 'x-unknown', text: received },
      redirectURL: reply.headers.location ?? '',
      bodySize: size,
      ...(status === 0 && { _error: call.wasLeftWaiting ? 'net::ERR_ABORTED' : 'net::ERR_EMPTY_RESPONSE' }),
    },
    cache: {},
    timings: { send: 0, wait: durationMs, receive: 0 },
    _resourceType: 'fetch',
    _wasLeftWaiting: call.wasLeftWaiting,
    comment: commentOn(call),
  }
}

/** HAR 1.2. An import opens `lastUrl`, where the portal was, and reads the replies by `conventions`. */
export function journalAsHar(
  newestFirst: JournalEntry[],
  lastUrl: string,
  now: string,
  conventions: HostConventions,
): Har {
  const entries = newestFirst
    .toReversed()
    .map(entryOf)
    .sort((a, b) => Date.parse(a.startedDateTime) - Date.parse(b.startedDateTime))
  const page = {
    id: PAGE_ID,
    title: lastUrl,
    startedDateTime: entries[0]?.startedDateTime ?? now,
    pageTimings: { onContentLoad: UNKNOWN, onLoad: UNKNOWN },
    _lastUrl: lastUrl,
    _conventions: conventions,
  }
  return {
    log: { version: '1.2', creator: { name: manifest.name, version: manifest.version }, pages: [page], entries },
  }
}
