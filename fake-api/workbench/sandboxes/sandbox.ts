import { Challenges } from '~fake/identity/challenges'
import type { PoolWorld } from '~fake/identity/pool'
import { Scanner } from '~fake/storage/scanner'
import { World } from '~fake/world/world'
import type { ConfigOverrides, JournalEntry, NewFault, Place, ScannerSetting } from '~workbench/protocol/schemas'
import { DEFAULT_SETTINGS, type SandboxSettings } from '~workbench/protocol/settings'
import type { DataChange } from '~workbench/protocol/data'
import { Faults } from '~workbench/traffic/faults/faults'
import { FiredFaults } from '~workbench/traffic/faults/fired'
import { Journal } from '~workbench/traffic/journal/journal'
import { Link } from '~workbench/traffic/network/link'
import { Recorder } from '~workbench/tools/recorder/recorder'
import { Recording } from '~workbench/traffic/replay/replay'
import type { RecordingSetup } from '~workbench/protocol/replay'

/** What a sandbox holds besides its database and files. */
export interface Setup {
  scenario?: string
  /** The changes that lead from the seeds to its database, where they are known. */
  data?: DataChange[]
  faults: (NewFault & { matched?: number })[]
  scanner?: ScannerSetting & { received?: number }
  recording?: RecordingSetup
  config?: ConfigOverrides
  settings?: Partial<SandboxSettings>
  start?: Place
  /** How much of the clock's offset somebody asked for. The rest comes from resuming at the time of an export. */
  clockMovedMs?: number
  networkCounts?: Record<string, number>
  doneSteps?: number[]
  journal?: JournalEntry[]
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
  readonly firedFaults = new FiredFaults()
  readonly recording = new Recording()
  readonly recorder: Recorder = new Recorder(this)
  readonly journal: Journal = new Journal(this)
  settings = DEFAULT_SETTINGS
  link = new Link({})
  configOverrides: ConfigOverrides = {}
  scenario: string | undefined
  /** The steps of its scenario that the console has performed. */
  doneSteps: number[] = []
  /** Where `portalUrl` opens, if it is given no target. */
  start: Place | undefined
  /** Where a tab last was. */
  place: Place = {}
  /** When that tab came to its page, by the real time. */
  pageOpenedAt: number | undefined
  lastUsedAt = Date.now()
  memoryBytes = 0
  /** Nobody can move a clock back, so one that is behind was resumed from a file. */
  private resumedOffsetMs = Math.min(0, this.clock.offsetMs)

  get clockMovedMs(): number {
    return this.clock.offsetMs - this.resumedOffsetMs
  }

  arrange(setup: Setup): void {
    const {
      scenario,
      faults,
      recording,
      scanner,
      config = {},
      settings,
      start,
      clockMovedMs,
      doneSteps = [],
      journal = [],
    } = setup
    for (const { matched, ...fault } of faults) this.faults.add(fault, matched)
    if (recording) this.recording.load(recording)
    if (scanner) {
      const { received, ...setting } = scanner
      this.scanner.configure(setting, received)
    }
    this.configure(settings)
    this.link = new Link(this.settings.network, setup.networkCounts)
    if (clockMovedMs !== undefined) this.resumedOffsetMs = this.clock.offsetMs - clockMovedMs
    this.journal.restore(journal)
    this.recorder.data = setup.data
    this.doneSteps = doneSteps
    this.configOverrides = config
    this.scenario = scenario
    this.start = start
    this.place = start ?? {}
  }

  /** The rules that would bring back the errors on the last tab's page. */
  firedOnPage(): NewFault[] {
    return this.firedFaults.rearmed(this.pageOpenedAt ?? 0, this.faults.rules)
  }

  /** Each setting that is given is replaced whole. */
  configure(settings: Partial<SandboxSettings> = {}): void {
    this.settings = { ...this.settings, ...settings }
    if (settings.network) this.link = new Link(settings.network)
  }
}
