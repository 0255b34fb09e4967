import { toCalendarDate } from '~db/domain/dates'
import { ApiError } from '~fake/world/errors'
import { judgeBy } from '~workbench/traffic/journal/departures'
import { callKey } from '~workbench/traffic/replay/call-key'
import type { RecordedReply } from '~workbench/protocol/replay'
import type { Sandbox } from '~workbench/sandboxes/sandbox'
import type { Workbench } from '~workbench/sandboxes/workbench'
import { anonymise } from './anonymise'
import { castFor } from './cast'
import type { HarCall } from './entry'
import { mapInTurns } from './in-turns'
import { lastPage } from './page'
import type { HarOptions, HarReport } from '~workbench/protocol/har'
import { readVisit } from './visit'

const NOTICES = {
  kept: 'Tokens, cookies, passwords and link signatures were left out. The replies may still hold personal data: anonymise the file to replace names, e-mail addresses and phone numbers with seeded ones.',
  replaced:
    "Tokens, cookies, passwords and link signatures were left out, and people's names, e-mail addresses, phone numbers and pictures were replaced. Institutions and figures are still real, and free text may still hold personal data.",
}

function ruleOf({ atMs, match, status, failure, type, body }: HarCall, matched: number): RecordedReply {
  const headers = type && type !== 'application/json' ? { 'Content-Type': type } : undefined
  return {
    source: 'har',
    on: toCalendarDate(new Date(atMs)),
    match,
    effect: failure ? { kind: failure } : { kind: 'reply', status, headers, body },
    matched,
  }
}

/** The replay stands where the file ends, so a read's earlier replies have had their turn. */
function rulesOf(calls: HarCall[]): RecordedReply[] {
  const last = new Set(new Map(calls.map((call) => [callKey(call.endpoint, call.match), call])).values())
  return calls.map((call) => ruleOf(call, call.endpoint.reads && !last.has(call) ? 1 : 0))
}

/** Reads the whole file first, and only then replaces what an earlier one left in the sandbox. */
export async function importHar(
  workbench: Workbench,
  sandbox: Sandbox,
  source: AsyncIterable<Buffer>,
  options: HarOptions,
): Promise<Omit<HarReport, 'portalUrl'>> {
  const visit = await readVisit(source, workbench.sandboxes.limits.harBytes)
  const seen = { calls: visit.calls, page: lastPage(visit.calls, visit.sighting) }
  const { calls, page } = options.anonymise ? await anonymise(seen.calls, seen.page) : seen
  if (sandbox.closed.aborted) throw new ApiError(410, 'The sandbox was reset or deleted during the import.')
  const { as, standIns } = castFor(sandbox, calls, options.as)
  const start = { as, to: options.to ?? page }

  if (calls.length > 0) {
    const others = sandbox.replay.setup.replies.filter(({ source }) => source !== 'har')
    const conventions = visit.conventions ?? (others.length > 0 ? sandbox.replay.setup.conventions : undefined)
    sandbox.replay.replace({ replies: [...rulesOf(calls), ...others], standIns, conventions })
    if (options.anonymise) sandbox.journal.forgetHarReplies()
    sandbox.start = sandbox.place = start
  }

  const judge = judgeBy(sandbox.portalConventions)
  const taken = await mapInTurns(calls, ({ endpoint, path, status, body = '' }) => ({
    endpoint: endpoint.name,
    method: endpoint.method,
    path,
    status,
    departures: status >= 200 && status < 300 ? judge(endpoint, body) : undefined,
  }))
  return { taken, skipped: visit.skipped, start, standIns, notice: NOTICES[options.anonymise ? 'replaced' : 'kept'] }
}
