import { eq } from 'drizzle-orm'
import { databaseBytes, type Db } from '~db/database'
import { type User, users } from '~db/schema/people'
import { Challenges } from '~fake/identity/challenges'
import type { PoolWorld } from '~fake/identity/pool'
import { Scanner } from '~fake/storage/scanner'
import type { StorageWorld } from '~fake/storage/storage-world'
import { found } from '~fake/world/errors'
import type { SigningKey } from '~fake/world/signing-key'
import { World } from '~fake/world/world'
import type { ConfigOverrides, JournalEntry, NewFault, Place, ScannerSetting } from '~workbench/protocol/schemas'
import { DEFAULT_SETTINGS, type SandboxSettings } from '~workbench/protocol/settings'
import type { DataChange } from '~workbench/protocol/data'
import { Faults } from '~workbench/traffic/faults/faults'
import { FiredFaults } from '~workbench/traffic/faults/fired'
import { HeldCalls } from '~workbench/traffic/faults/held-calls'
import { Journal } from '~workbench/traffic/journal/journal'
import { Link } from '~workbench/traffic/network/link'
import { RealData } from '~workbench/traffic/real-data/real-data'
import { dialectConventions } from '~workbench/traffic/replay/conventions'
import { Replay } from '~workbench/traffic/replay/replay'
import type { Traffic } from '~workbench/traffic/traffic'
import type { Dialect } from '~workbench/protocol/dialects'
import { type HostConventions, hostConventions } from '~workbench/protocol/replay'
import type { Manifest } from './packed/manifest'
import { Recorder } from './recorder'

/** What a sandbox holds besides its database and files. */
export interface Setup extends Partial<Omit<Manifest['setup'], 'faults' | 'scanner'>> {
  badge?: boolean
  /** The changes that lead from the seeds to its database, where they are known. */
  data?: DataChange[]
  faults: (NewFault & { matched?: number })[]
  scanner?: ScannerSetting & { received?: number }
  /** The instant from which the clock goes on. */
  resumeAt?: string
  journal?: JournalEntry[]
  /** That of the sandbox which this one continues. */
  realData?: RealData
}

/** What a sandbox is made from: a template, a scenario or a reproduction file. */
export interface Origin {
  database: Buffer
  setup?: Setup
  /** A folder of blobs, which is moved in. */
  blobFolder?: string
}

/** What a sandbox shares with the others. */
export interface Shared {
  signingKey: () => Promise<SigningKey>
  diskProblem: (moreBytes: number, sandbox: Sandbox) => string | undefined
  upstreamConventions: HostConventions | undefined
}

/** A world with all that the workbench adds: user pool, scanner, faults, settings and journal. A reset replaces it. */
export class Sandbox extends World implements PoolWorld, StorageWorld, Traffic {
  readonly challenges = new Challenges(this.clock)
  readonly scanner = new Scanner()
  readonly faults = new Faults()
  readonly firedFaults = new FiredFaults()
  readonly held = new HeldCalls(this.closed)
  readonly replay = new Replay()
  readonly recorder: Recorder = new Recorder(this)
  readonly journal = new Journal(this.db)
  realData = new RealData(this.db)
  settings = DEFAULT_SETTINGS
  link = new Link({})
  configOverrides: ConfigOverrides = {}
  scenario: string | undefined
  today: string | undefined
  badge = true
  /** The steps of its scenario that the console has performed. */
  doneSteps: number[] = []
  /** Where `portalUrl` opens, if it is given no target. */
  start: Place | undefined
  /** Where a tab last was. */
  place: Place = {}
  /** When that tab came to its page, by the real time. */
  pageOpenedAt: number | undefined
  lastUsedAt = Date.now()
  /** When it was put back to a checkpoint, by the real time. */
  restoredAt: number | undefined
  /** Nobody can move a clock back, so one that is behind was resumed from a file. */
  private resumedOffsetMs = Math.min(0, this.clock.offsetMs)

  constructor(
    id: string,
    db: Db,
    blobFolder: string,
    private readonly shared: Shared,
  ) {
    super(id, db, blobFolder, shared.signingKey)
  }

  get dialect(): Dialect {
    return this.settings.dialect
  }

  get realConventions(): HostConventions | undefined {
    return this.replay.setup.conventions ?? this.shared.upstreamConventions
  }

  /** A wrong override stops the portal, so then any will do. */
  get portalConventions(): HostConventions {
    const usual = this.realConventions ?? dialectConventions(this.dialect)
    return hostConventions.safeParse({ ...usual, ...this.configOverrides }).data ?? usual
  }

  diskProblem(moreBytes: number): string | undefined {
    return this.shared.diskProblem(moreBytes, this)
  }

  userNamed(email: string): User {
    return found(this.db.select().from(users).where(eq(users.email, email)).get(), `User ${email}`)
  }

  get clockMovedMs(): number {
    return this.clock.offsetMs - this.resumedOffsetMs
  }

  get memoryBytes(): number {
    return this.db.$client.memory && !this.closed.aborted ? databaseBytes(this.db) : 0
  }

  /** What `arrange` needs to bring its conditions back. */
  setup(): Setup & Pick<Manifest['setup'], 'faults' | 'scanner' | 'config'> {
    const { scenario, today, badge, replay, scanner, settings, clockMovedMs, doneSteps } = this
    return {
      scenario,
      today,
      badge,
      data: this.recorder.data,
      faults: this.faults.rules.map(({ id, ...rule }) => rule),
      recording: replay.setup.replies.length > 0 ? replay.setup : undefined,
      scanner: { ...scanner.setting, received: scanner.received },
      config: this.configOverrides,
      settings,
      start: this.place,
      clockMovedMs,
      networkCounts: this.link.savedCounts(false),
      doneSteps,
    }
  }

  arrange(setup: Setup): void {
    const { faults, recording, scanner, clockMovedMs } = setup
    for (const { matched, ...fault } of faults) this.faults.add(fault, matched)
    if (recording) this.replay.load(recording)
    if (scanner) {
      const { received, ...setting } = scanner
      this.scanner.configure(setting, received)
    }
    this.configure(setup.settings)
    this.link = new Link(this.settings.network, setup.networkCounts)
    if (setup.resumeAt) this.advanceClock((Date.parse(setup.resumeAt) - this.clock.now().getTime()) / 1000)
    if (clockMovedMs !== undefined) this.resumedOffsetMs = this.clock.offsetMs - clockMovedMs
    this.journal.restore(setup.journal ?? [])
    if (setup.realData) this.realData = setup.realData
    else this.realData.learnFile(this.db, setup)
    this.recorder.data = setup.data
    this.doneSteps = setup.doneSteps ?? []
    this.configOverrides = setup.config ?? {}
    this.scenario = setup.scenario
    this.today = setup.today
    this.badge = setup.badge ?? true
    this.start = setup.start
    this.place = setup.start ?? {}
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
