import type { Endpoint } from '~contract/endpoint'
import { ApiError } from '~fake/world/errors'
import { endpointNamed } from '../endpoint-names'
import { megabytes } from '~workbench/protocol/limits'
import { callKey } from './call-key'
import {
  MAX_RECORDED_BYTES,
  MAX_RECORDED_REPLIES,
  type RecordedReply,
  type ReplayCounts,
  type ReplaySetup,
} from '~workbench/protocol/replay'

/** Throws as soon as the replies that it is given are more than a sandbox holds. */
export function limitCheck(): (reply: object) => void {
  let [count, bytes] = [0, 0]
  return (reply) => {
    if (++count > MAX_RECORDED_REPLIES || (bytes += JSON.stringify(reply).length) > MAX_RECORDED_BYTES)
      throw new ApiError(
        413,
        `A sandbox holds at most ${MAX_RECORDED_REPLIES} recorded replies, of ${megabytes(MAX_RECORDED_BYTES)} together. Record a shorter visit.`,
      )
  }
}

/** Real replies, which take the place of the handlers. Faults act on them as on any other. */
export class Replay {
  setup: ReplaySetup = { replies: [], standIns: {} }
  private byCall = new Map<string, RecordedReply[]>()

  /** All or nothing. */
  replace(setup: ReplaySetup): void {
    setup.replies.forEach(limitCheck())
    this.load(setup)
  }

  /** What a sandbox held before. */
  load(setup: ReplaySetup): void {
    this.setup = setup
    this.byCall = new Map()
    for (const reply of setup.replies) {
      const endpoint = endpointNamed(reply.match.endpoint)
      if (!endpoint) continue
      for (const key of new Set([callKey(endpoint, reply.match), callKey(endpoint, reply.match, reply.on)])) {
        const replies = this.byCall.get(key) ?? []
        this.byCall.set(key, replies)
        replies.push(reply)
      }
    }
  }

  /** Adds replies, each in place of those that there are for its call. */
  update(newer: RecordedReply[], conventions: ReplaySetup['conventions']): void {
    const keyOf = ({ match }: RecordedReply): string | undefined => {
      const endpoint = endpointNamed(match.endpoint)
      return endpoint && callKey(endpoint, match)
    }
    const latest = new Map(newer.map((reply) => [keyOf(reply), reply]))
    const others = this.setup.replies.filter((reply) => !latest.has(keyOf(reply)))
    this.replace({ ...this.setup, conventions, replies: [...others, ...latest.values()] })
  }

  counts(): ReplayCounts {
    const counts = { har: 0, upstream: 0 }
    for (const { source } of this.setup.replies) counts[source]++
    return counts
  }

  /** A repeated call gets the replies that have not had their turn, in their order, and from then on the last. */
  take(endpoint: Endpoint, call: RecordedReply['match'], today: string): RecordedReply | undefined {
    const replies = this.byCall.get(callKey(endpoint, call)) ?? this.byCall.get(callKey(endpoint, call, today))
    const reply = replies?.find(({ matched }) => matched === 0) ?? replies?.at(-1)
    if (reply) reply.matched++
    return reply
  }

  rewind(): void {
    for (const reply of this.setup.replies) reply.matched = 0
  }
}
