import * as z from 'zod'
import { redactText } from '~workbench/traffic/journal/redact'
import { callKey } from '~workbench/traffic/replay/call-key'
import { needsUnits } from '~workbench/traffic/replay/conventions'
import { limitCheck } from '~workbench/traffic/replay/replay'
import { type HostConventions, hostConventions } from '~workbench/protocol/replay'
import { callIn, configIn, type HarCall } from './entry'
import { harEntry, headerOf } from './format'
import { lastPage, type Sighting, sightingOf } from './page'
import { cannotImport, readHarFile } from './read-file'
import { recogniser } from './recognise'
import { SKIP_REASONS, type SkippedCalls, type SkipReason } from '~workbench/protocol/har'

const MOST_EXAMPLES = 10

/** Browsers give the address as the title. The fields with an underscore are the workbench's own. */
const harPage = z
  .object({ startedDateTime: z.string(), title: z.string(), _lastUrl: z.string(), _conventions: hostConventions })
  .partial()
  .catch({})

/** What a HAR file holds of a visit to the portal. */
export interface Visit {
  /** In the order in which they began. */
  calls: HarCall[]
  skipped: SkippedCalls[]
  /** Where the user was last. */
  page: string
  conventions: HostConventions | undefined
}

function timeOf(text: string | undefined): number | undefined {
  const time = Date.parse(text ?? '')
  return time >= 0 && new Date(time).getUTCFullYear() <= 9999 ? time : undefined
}

/** `usual` holds for a file without a `config.json`. */
export async function readVisit(
  source: AsyncIterable<Buffer>,
  maxBytes: number,
  usual?: HostConventions,
): Promise<Visit> {
  const found: HarCall[] = []
  const skipped = new Map<SkipReason, SkippedCalls>()
  const checkLimit = limitCheck()
  let sighting: Sighting | undefined
  let conventions = usual
  let recognise = recogniser()
  let atMs = 0
  let lastLoadMs = 0

  function skip(reason: SkipReason, example?: string): void {
    const group = skipped.get(reason) ?? { reason: SKIP_REASONS[reason], count: 0, examples: [] }
    skipped.set(reason, group)
    group.count++
    if (example && group.examples.length < MOST_EXAMPLES && !group.examples.includes(example))
      group.examples.push(example)
  }

  function see(address: string | undefined, seenAtMs: number): void {
    const next = sightingOf(address, seenAtMs)
    if (next && seenAtMs >= (sighting?.atMs ?? 0)) sighting = next
  }

  await readHarFile(source, maxBytes, (list, item) => {
    if (list === 'pages') {
      const page = harPage.parse(item)
      conventions = page._conventions ?? conventions
      lastLoadMs = Math.max(lastLoadMs, timeOf(page.startedDateTime) ?? 0)
      see(page.title, timeOf(page.startedDateTime) ?? 0)
      return see(page._lastUrl, Infinity)
    }
    const entry = harEntry.safeParse(item).data
    if (!entry) return skip('unreadable')
    const { request, response } = entry
    atMs = timeOf(entry.startedDateTime) ?? atMs
    const isPage = entry._resourceType === 'document' || response.content.mimeType?.startsWith('text/html')
    see(headerOf(request.headers, 'referer'), atMs)
    if (isPage) see(request.url, atMs)
    if (entry._resourceType === 'document') lastLoadMs = Math.max(lastLoadMs, atMs)
    const config = configIn(entry)
    if (config) [conventions, recognise] = [config.conventions, recogniser(config.names)]
    const call = callIn(entry, atMs, recognise)
    if (typeof call === 'string') {
      const { host, pathname } = new URL(request.url)
      return skip(call, redactText(`${request.method} ${host}${pathname}`.slice(0, 300)))
    }
    checkLimit([call.match, call.body])
    found.push(call)
  })

  const cached = new Map<string, HarCall>()
  const calls = found
    .sort((a, b) => a.atMs - b.atMs)
    .flatMap((call) => {
      if (call.mayBeCancelled && call.atMs < lastLoadMs) {
        skip('cancelled', `${call.endpoint.method} ${call.path}`)
        return []
      }
      const key = callKey(call.endpoint, call.match)
      if (call.body !== undefined) {
        if (call.status === 200) cached.set(key, call)
        return call
      }
      const earlier = cached.get(key)
      if (!earlier) skip('notModified', `${call.endpoint.method} ${call.path}`)
      return earlier ? { ...earlier, atMs: call.atMs } : []
    })
  const elsewhere: SkipReason[] = ['foreign', 'signIn', 'preflight', 'unreadable']
  if (calls.length === 0 && [...skipped.keys()].every((reason) => elsewhere.includes(reason)))
    throw cannotImport('it has no call of the portal. Open the network panel first, then reload the page, then save')
  const replayed = calls.filter(({ endpoint, path, status }) => {
    const isReadable = conventions !== undefined || status === 0 || status >= 300 || !needsUnits(endpoint.reply)
    if (!isReadable) skip('noUnits', `${endpoint.method} ${path}`)
    return isReadable
  })
  return { calls: replayed, page: lastPage(calls, sighting), skipped: [...skipped.values()], conventions }
}
