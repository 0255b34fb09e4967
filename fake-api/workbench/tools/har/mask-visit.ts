import type { HarReport, SkippedCalls } from '~workbench/protocol/har'
import { replyShape, type Texts } from '~workbench/traffic/real-data/texts'
import { maskPlace, maskStandIns } from '../mask/calls'
import { mapInTurns } from '../mask/in-turns'
import type { Masks } from '../mask/masks'
import type { Visit } from './visit'

export type Report = Omit<HarReport, 'portalUrl'>

type Seen = Omit<Visit, 'conventions'>

export async function maskVisit({ calls, page, skipped }: Seen, { real }: Masks): Promise<Seen> {
  const answered = await mapInTurns(calls, ({ body, type, ...call }) => ({
    ...call,
    body: body && real.body(body, replyShape(call.endpoint.name, call.status)),
    type: type && real.headers({ 'content-type': type })['content-type'],
  }))
  return {
    calls: await mapInTurns(answered, (call) => {
      const match = real.match(call.match)
      return { ...call, match, params: match.params, path: real.address(call.path) }
    }),
    page: real.address(page),
    skipped: maskSkipped(skipped, real),
  }
}

function maskSkipped(skipped: SkippedCalls[], real: Texts): SkippedCalls[] {
  const maskExample = (example: string): string =>
    example.replace(/^([A-Z]{3,7} )?(.*)$/s, (_all, method = '', address: string) => method + real.address(address))
  return skipped.map((group) => ({ ...group, examples: group.examples.map(maskExample) }))
}

export function maskReport({ taken, skipped, start, standIns, notice }: Report, masks: Masks): Report {
  const { real } = masks
  return {
    taken: taken.map(({ path, departures, ...call }) => ({
      ...call,
      path: real.address(path),
      departures: departures && real.verdict(departures),
    })),
    skipped: maskSkipped(skipped, real),
    start: maskPlace(start, masks),
    standIns: maskStandIns(standIns, masks),
    notice,
  }
}
