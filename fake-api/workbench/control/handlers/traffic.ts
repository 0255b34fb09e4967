import { portalOrigin, portalUrl } from '~fake/world/addresses'
import { badRequest, conflict, found } from '~fake/world/errors'
import { abridged } from '~workbench/protocol/abridged'
import type { HarReport } from '~workbench/protocol/har'
import { isSubset } from '~workbench/protocol/subset'
import { journalAsHar } from '~workbench/tools/har/export'
import { maskJournal, maskPlace } from '~workbench/tools/mask/calls'
import { masksFor } from '~workbench/tools/mask/masks'
import { checkEndpoint } from '~workbench/tools/scenarios/check-match'
import { endpointNamed } from '~workbench/traffic/endpoint-names'
import { judgeBy } from '~workbench/traffic/journal/departures'
import { summaryOf } from '~workbench/traffic/journal/journal'
import { stateOf } from '../sandbox-state'
import { asFile, type SandboxHandlers } from './handler'

/** What a multipart body adds to its file. */
const ENVELOPE_BYTES = 64 * 1024

/** The journal, HAR files, and the replies that are kept from them and from upstreams. */
export const trafficHandlers = {
  async getJournal({ request, reply, sandbox }, { brief, format, limit, masked, keepRealData, ...filter }) {
    const { journal, clock, place, portalConventions } = sandbox
    if (filter.endpoint !== undefined) checkEndpoint(filter.endpoint, 'endpoint')
    const summaries = journal
      .summaries()
      .filter((call) => isSubset(filter, call))
      .slice(0, limit)
    const isMasked = (masked || format === 'har') && !keepRealData && sandbox.realData.isPresent
    if (brief && format !== 'har' && !isMasked) return summaries
    const kept = summaries.flatMap(({ id }) => journal.find(id) ?? [])
    const masks = isMasked ? await masksFor(sandbox) : undefined
    const entries = masks ? await maskJournal(kept, masks) : kept
    if (format !== 'har') return brief ? entries.map(summaryOf) : entries
    const { to = '/' } = masks ? maskPlace(place, masks) : place
    const har = journalAsHar(entries, portalOrigin(request) + to, clock.instant(), portalConventions)
    return asFile(reply, `journal-${clock.today()}.har`, 'application/json; charset=utf-8', JSON.stringify(har))
  },
  getJournalEntry: ({ sandbox }, { entryId }) => found(sandbox.journal.find(entryId), 'Journal entry'),
  clearJournal: ({ sandbox }) => sandbox.journal.clear(),
  judgeReply: ({ sandbox }, { endpoint, body }) =>
    judgeBy(sandbox.portalConventions)(found(endpointNamed(endpoint), `Endpoint ${endpoint}`), body),

  async importHar({ workbench, request, sandbox }, options): Promise<HarReport> {
    const { importHar, harTooLarge } = await import('~workbench/tools/har/import')
    const maxBytes = workbench.sandboxes.limits.harBytes
    if (Number(request.headers['content-length']) > maxBytes + ENVELOPE_BYTES) throw harTooLarge(maxBytes)
    const part = await request.file({ limits: { fileSize: maxBytes } }).catch(() => undefined)
    if (!part) throw badRequest("Send the HAR file as multipart/form-data, in the field 'file'.")
    try {
      const report = await importHar(workbench, sandbox, part.file.iterator({ destroyOnReturn: false }), options)
      return { ...report, portalUrl: portalUrl(request, sandbox.id) }
    } catch (error) {
      // A browser reads the refusal only once it has sent the rest.
      part.file.resume()
      throw part.file.truncated ? harTooLarge(maxBytes) : error
    }
  },
  getReplay({ sandbox }, { brief }) {
    const { setup } = sandbox.replay
    if (!brief) return setup
    return { ...setup, replies: setup.replies.map((reply) => ({ ...reply, effect: abridged(reply.effect) })) }
  },
  clearReplay: ({ sandbox }) => sandbox.replay.replace({ replies: [], standIns: {} }),
  rewindReplay: ({ sandbox }) => sandbox.replay.rewind(),
  keepUpstreamReplies({ request, sandbox }) {
    const replies = sandbox.journal.upstreamReplies()
    if (replies.length === 0)
      throw conflict('The journal has no reply of an upstream. Open the pages that you need first.')
    sandbox.replay.update(replies, sandbox.realConventions)
    return stateOf(request, sandbox)
  },
} satisfies Partial<SandboxHandlers>
