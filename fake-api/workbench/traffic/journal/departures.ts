import { conventionsOf } from '~contract/config'
import type { Endpoint } from '~contract/endpoint'
import { describeDeparture, isGap } from '~shared/reading/departure'
import { parseBody } from '~shared/reading/body'
import { readEndpointReply } from '~shared/reading/reply'
import type { Verdict } from '~workbench/protocol/schemas'
import type { HostConventions } from '~workbench/protocol/replay'

const MOST_LINES = 100

export type Judge = (endpoint: Endpoint, text: string) => Verdict

/** Reads a successful reply as the portal would. */
export function judgeBy(config?: HostConventions): Judge {
  return (endpoint, text) => {
    const conventions = config && conventionsOf(config, endpoint.service)
    const { value, departures } = readEndpointReply(endpoint, parseBody(text), conventions)
    const lines = (wanted: boolean): string[] =>
      departures
        .filter((departure) => isGap(departure) === wanted)
        .slice(0, MOST_LINES)
        .map(describeDeparture)
    return { isUsable: value !== undefined, gaps: lines(true), harmless: lines(false) }
  }
}
