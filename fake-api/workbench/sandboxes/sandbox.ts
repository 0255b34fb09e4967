import { Challenges } from '../../identity/challenges'
import type { PoolWorld } from '../../identity/pool'
import { Scanner } from '../../storage/scanner'
import { World } from '../../world/world'
import type { ConfigOverrides, NewFault, Place, ScannerSetting } from '../control/schemas'
import { DEFAULT_SETTINGS, type SandboxSettings } from '../control/settings'
import { Faults } from '../faults/faults'
import { Journal } from '../journal/journal'
import { Recording } from '../recording/recording'
import type { RecordingSetup } from '../recording/schema'

/** What a sandbox holds besides its database and files. */
export interface Setup {
  scenario?: string
  faults: (NewFault & { matched?: number })[]
  scanner?: ScannerSetting & { received?: number }
  recording?: RecordingSetup
  config?: ConfigOverrides
  settings?: Partial<SandboxSettings>
  start?: Place
}

/** What a sandbox is made from: a template, a scenario or a reproduction file. */
export interface Origin {
  database: Buffer
  setup?: Setup
  /** A folder of blobs, which is moved in. */
  blobFolder?: string
}

/** A world with all that the workbench adds: user pool, scanner, faults, settings and journal. A reset replaces it. */
export class Sandbox extends World implements PoolWorld {
  readonly challenges = new Challenges(this.clock)
  readonly scanner = new Scanner()
  readonly faults = new Faults()
  readonly recording = new Recording()
  readonly journal: Journal = new Journal(this)
  settings = DEFAULT_SETTINGS
  configOverrides: ConfigOverrides = {}
  scenario: string | undefined
  /** Where `portalUrl` opens, if it is given no target. */
  start: Place | undefined
  /** Where a tab last was. */
  place: Place = {}
  lastUsedAt = Date.now()
  memoryBytes = 0

  arrange({ scenario, faults, recording, scanner, config = {}, settings, start }: Setup): void {
    for (const { matched, ...fault } of faults) this.faults.add(fault, matched)
    if (recording) this.recording.load(recording)
    if (scanner) {
      const { received, ...setting } = scanner
      this.scanner.configure(setting, received)
    }
    this.configure(settings)
    this.configOverrides = config
    this.scenario = scenario
    this.start = start
    this.place = start ?? {}
  }

  /** Each setting that is given is replaced whole. */
  configure(settings: Partial<SandboxSettings> = {}): void {
    this.settings = { ...this.settings, ...settings }
  }
}
