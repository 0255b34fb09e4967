import type { Dialect } from '~workbench/protocol/dialects'
import type { HostConventions } from '~workbench/protocol/replay'
import type { Faults } from './faults/faults'
import type { FiredFaults } from './faults/fired'
import type { HeldCalls } from './faults/held-calls'
import type { Journal } from './journal/journal'
import type { Link } from './network/link'
import type { RealData } from './real-data/real-data'
import type { Replay } from './replay/replay'

/** What surrounds the calls to one sandbox. */
export interface Traffic {
  readonly link: Link
  readonly faults: Faults
  readonly firedFaults: FiredFaults
  readonly held: HeldCalls
  readonly replay: Replay
  readonly journal: Journal
  readonly realData: RealData
  readonly dialect: Dialect
  /** Those of the real replies that it may give, where they are known. */
  readonly realConventions: HostConventions | undefined
  /** What its portal reads replies by. */
  readonly portalConventions: HostConventions
}
