import { randomBytes } from 'node:crypto'
import { setMaxListeners } from 'node:events'
import { sql } from 'drizzle-orm'
import type { Db } from '../../../db/database'
import { SECOND_MS } from '../../../db/domain/dates'
import { sha256 } from '../../../db/domain/password'
import { files, uploads } from '../../../db/schema/files'
import { world } from '../../../db/schema/world'
import type { Profile } from '../../../seeds/profiles'
import { badRequest, found } from '../../world/errors'
import { Challenges } from '../../identity/challenges'
import type { SigningKey } from '../../world/signing-key'
import { Blobs } from '../../world/blobs'
import { Scanner } from '../../storage/scanner'
import { Clock } from '../../world/clock'
import {
  type ConfigOverrides,
  MAX_ADVANCE_SECONDS,
  type NewFault,
  type Place,
  type ScannerSetting,
} from '../control/schemas'
import { Faults } from '../faults/faults'
import { Journal } from '../journal/journal'

export const MAX_CLOCK_OFFSET_MS = 10 * MAX_ADVANCE_SECONDS * SECOND_MS

/** What a sandbox holds besides its database and files. */
export interface Setup {
  scenario?: string
  faults: (NewFault & { matched?: number })[]
  scanner?: ScannerSetting & { received?: number }
  config?: ConfigOverrides
  start: Place
}

/** What a sandbox is made from: a template, a scenario or a reproduction file. */
export interface Origin {
  database: Buffer
  setup?: Setup
  /** A folder of blobs, which are moved in. */
  blobFolder?: string
}

/** The blobs that hold uploaded bytes. All others can be generated again. */
export function uploadedBlobIds(db: Db): Set<string> {
  const rows = [files, uploads].flatMap((table) => db.selectDistinct({ blobId: table.blobId }).from(table).all())
  return new Set(rows.flatMap(({ blobId }) => blobId ?? []))
}

/** A whole world: database, files, user pool, clock, mailbox, faults and journal. A reset replaces it. */
export class Sandbox {
  readonly profile: Profile
  readonly seededOn: string
  readonly secret: string
  /** The user pool's app client. It stays the same across resets, and so does `config.json`. */
  readonly poolClientId: string
  readonly clock: Clock
  readonly blobs: Blobs
  readonly challenges: Challenges
  readonly scanner = new Scanner()
  readonly faults = new Faults()
  readonly journal: Journal = new Journal(this)
  private readonly closing = new AbortController()
  /** Ends the calls that are still in flight at a reset or a delete. */
  readonly closed = this.closing.signal
  configOverrides: ConfigOverrides = {}
  scenario: string | undefined
  /** Where `portalUrl` opens, if it is given no target. */
  start: Place | undefined
  /** Where a tab last was. */
  place: Place = {}
  lastUsedAt = Date.now()
  memoryBytes = 0

  constructor(
    readonly id: string,
    readonly db: Db,
    blobFolder: string,
    readonly signingKey: () => Promise<SigningKey>,
  ) {
    const state = found(db.select().from(world).get(), 'Sandbox state')
    this.profile = state.profile
    this.seededOn = state.seededOn
    this.secret = state.secret || randomBytes(32).toString('hex')
    if (!state.secret) db.update(world).set({ secret: this.secret }).run()
    this.poolClientId = sha256(id).toString('hex').slice(0, 26)
    this.clock = new Clock(state.clockOffsetMs)
    this.blobs = new Blobs(blobFolder, this.closed)
    this.challenges = new Challenges(this.clock)
    setMaxListeners(0, this.closed)
  }

  arrange({ scenario, faults, scanner, config = {}, start }: Setup): void {
    for (const { matched, ...fault } of faults) this.faults.add(fault, matched)
    if (scanner) {
      const { received, ...setting } = scanner
      this.scanner.configure(setting, received)
    }
    this.configOverrides = config
    this.scenario = scenario
    this.start = this.place = start
  }

  nextId(prefix: string): string {
    const { lastId } = this.db
      .update(world)
      .set({ lastId: sql`${world.lastId} + 1` })
      .returning()
      .get()
    return `${prefix}-${lastId}`
  }

  advanceClock(seconds: number): void {
    const offsetMs = this.clock.offsetMs + Math.round(seconds * SECOND_MS)
    if (offsetMs > MAX_CLOCK_OFFSET_MS) throw badRequest('The clock cannot be more than 100 years ahead')
    this.clock.offsetMs = offsetMs
    this.db.update(world).set({ clockOffsetMs: offsetMs }).run()
  }

  close(): void {
    this.closing.abort()
    this.db.$client.close()
  }
}
