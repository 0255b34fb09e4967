import * as z from 'zod'
import { CONTRACT_UNITS, portalConfig } from '~contract/config'
import { anyJson, effect } from './faults'

export const MAX_RECORDED_REPLIES = 5000
/** Of all replies together, as JSON. */
export const MAX_RECORDED_BYTES = 64 * 1024 ** 2

const texts = z.record(z.string(), z.string())

/** A reply rule for exactly one call. */
const recordedReply = z.strictObject({
  source: z.enum(['har', 'upstream']),
  /** The day of the call, to which the dates in its request may be relative. */
  on: z.iso.date(),
  match: z.strictObject({
    endpoint: z.string().max(100),
    params: texts,
    query: texts,
    /** A file of 0.2.0 has none where the browser saved none. Such a reply answers no call that has a body. */
    body: anyJson.optional(),
  }),
  effect,
  /** How often it has answered. An import counts it once if its user saw a later reply. */
  matched: z.int().min(0).default(0),
})
export type RecordedReply = z.output<typeof recordedReply>
export type ReplaySource = RecordedReply['source']

const { units, widgetCodes } = portalConfig.shape

/**
 * What a deployment's `config.json` says about reading its hosts' values. Before 0.3.0 it could leave units out, and
 * its portal then took the contract's. A recording of that portal must show what its user saw.
 */
export const hostConventions = z.object({
  units: units
    .extend({
      amounts: units.shape.amounts.default(CONTRACT_UNITS.amounts),
      ratios: units.shape.ratios.default(CONTRACT_UNITS.ratios),
    })
    .prefault({}),
  widgetCodes,
})
export type HostConventions = z.output<typeof hostConventions>

/** What it says about calling them. The sandbox's portal keeps the contract's names, so calls are translated. */
export const hostNames = portalConfig.pick({ pathOverrides: true, contentTypes: true })
export type HostNames = z.output<typeof hostNames>

export const replaySetup = z.strictObject({
  replies: z.array(recordedReply).max(MAX_RECORDED_REPLIES),
  /** For each recorded account or user that the sandbox lacks, the seeded one that answers what was not recorded. */
  standIns: texts,
  conventions: hostConventions.optional(),
})
export type ReplaySetup = z.output<typeof replaySetup>

/** How many replies came from where. */
export type ReplayCounts = Record<ReplaySource, number>

export const countOfReplies = (count: number): string => `${count} ${count === 1 ? 'reply' : 'replies'}`

export function describeReplay({ har, upstream }: ReplayCounts): string[] {
  return [
    ...(har > 0 ? [`Real data: ${countOfReplies(har)} from a HAR file`] : []),
    ...(upstream > 0 ? [`Real data: ${countOfReplies(upstream)} kept from an upstream`] : []),
  ]
}
