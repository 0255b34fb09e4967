import { sha256 } from '~db/domain/password'
import type { Effect } from '~workbench/protocol/faults'
import { Pace } from '../faults/transfers'
import { MAX_COUNTED_CALLS, type Network } from '~workbench/protocol/network'

/** None of them reaches the handler. */
const FAILURES: Effect[] = [{ kind: 'drop' }, { kind: 'status', status: 503 }]

export interface Fate {
  latencyMs: number
  failure: Effect | undefined
}

/** The network between the browsers and one sandbox, from the moment at which it was set. */
export class Link {
  readonly up: Pace | undefined
  readonly down: Pace | undefined
  /** How often each call was made, the most recent last. */
  private readonly counts: Map<string, number>

  constructor(
    private readonly network: Network,
    counts: Record<string, number> = {},
  ) {
    const { bytesPerSecond } = network
    this.up = bytesPerSecond ? new Pace(bytesPerSecond) : undefined
    this.down = bytesPerSecond ? new Pace(bytesPerSecond) : undefined
    this.counts = new Map(Object.entries(counts))
  }

  get isUneven(): boolean {
    return Boolean(this.network.latencyMs ?? this.network.failureRate)
  }

  /** It follows from the seed, the call and how often that call was made. No other call has a say, nor has their order. */
  fateOf(identity: string): Fate {
    const { latencyMs: [least, most] = [0, 0], failureRate = 0, seed = 1 } = this.network
    const hash = sha256(`${seed} ${identity} ${this.count(identity)}`)
    const draw = (index: number): number => hash.readUInt32BE(index * 4) / 2 ** 32
    return {
      latencyMs: least + Math.floor(draw(0) * (most - least + 1)),
      failure: draw(1) < failureRate ? FAILURES[Math.floor(draw(2) * FAILURES.length)] : undefined,
    }
  }

  /** With `rewound`, each call will first meet again what it met last. */
  savedCounts(rewound: boolean): Record<string, number> {
    return Object.fromEntries(
      [...this.counts].map(([identity, count]) => [identity, Math.max(0, count - Number(rewound))]),
    )
  }

  private count(identity: string): number {
    const count = this.counts.get(identity) ?? 0
    this.counts.delete(identity)
    this.counts.set(identity, count + 1)
    const [oldest] = this.counts.keys()
    if (oldest && this.counts.size > MAX_COUNTED_CALLS) this.counts.delete(oldest)
    return count
  }
}
