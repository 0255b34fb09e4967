import { toCalendarDate } from '~db/domain/dates'
import { ApiError } from '~fake/world/errors'
import { judgeBy } from '~workbench/traffic/journal/departures'
import { callKey } from '~workbench/traffic/replay/call-key'
import type { RecordedReply } from '~workbench/protocol/replay'
import type { Sandbox } from '~workbench/sandboxes/sandbox'
import type { Workbench } from '~workbench/sandboxes/workbench'
import { mapInTurns } from '../mask/in-turns'
import { masksFor } from '../mask/masks'
import { castFor } from './cast'
import type { HarCall } from './entry'
import { maskReport, maskVisit, type Report } from './mask-visit'
import type { HarOptions } from '~workbench/protocol/har'
import { readVisit } from './visit'

export { harTooLarge } from './read-file'

const NOTICES = {
  real: 'The sandbox holds real data, which may be personal data. Whatever you export from it is masked.',
  masked: "All texts, names and ids were masked on the way in. Dates, figures and the contract's codes are real.",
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
  { anonymise, keepRealData, ...place }: HarOptions,
): Promise<Report> {
  const usual = sandbox.configOverrides.units ? sandbox.portalConventions : undefined
  const visit = await readVisit(source, workbench.sandboxes.limits.harBytes, usual)
  const checkOpen = (): void => {
    if (sandbox.closed.aborted) throw new ApiError(410, 'The sandbox was reset or deleted during the import.')
  }
  checkOpen()
  const seen = { ...visit, page: place.to ?? visit.page }
  const { calls, page, skipped } = anonymise ? await maskVisit(seen, await masksFor(sandbox, visit)) : seen
  const rules = rulesOf(calls)
  if (!anonymise) {
    const learner = sandbox.realData.learner(sandbox.db)
    await mapInTurns(rules, (rule) => void learner.rule(rule))
    learner.address(page)
  }
  checkOpen()
  const { as, standIns } = castFor(sandbox, calls, place.as)
  if (!anonymise) sandbox.realData.learnStandIns(sandbox.db, standIns)
  const start = { as, to: page }

  if (calls.length > 0) {
    const others = sandbox.replay.setup.replies.filter(({ source }) => source !== 'har')
    const conventions = visit.conventions ?? (others.length > 0 ? sandbox.replay.setup.conventions : undefined)
    sandbox.replay.replace({ replies: [...rules, ...others], standIns, conventions })
    if (anonymise) sandbox.journal.forgetHarReplies()
    sandbox.start = sandbox.place = start
  }

  const judge = judgeBy(sandbox.portalConventions)
  const masks = anonymise || keepRealData ? undefined : await masksFor(sandbox)
  const taken = await mapInTurns(calls, ({ endpoint, path, status, body = '' }) => ({
    endpoint: endpoint.name,
    method: endpoint.method,
    path,
    status,
    departures: status >= 200 && status < 300 ? judge(endpoint, body) : undefined,
  }))
  const report = { taken, skipped, start, standIns, notice: NOTICES[anonymise ? 'masked' : 'real'] }
  return masks ? maskReport(report, masks) : report
}
