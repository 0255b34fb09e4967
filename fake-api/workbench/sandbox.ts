import { randomBytes } from 'node:crypto'
import { sql } from 'drizzle-orm'
import type { Db } from '../../db/database'
import { SECOND_MS } from '../../db/dates'
import { sha256 } from '../../db/password'
import { files, uploads } from '../../db/schema/files'
import { world } from '../../db/schema/world'
import type { Profile } from '../../seeds/profiles'
import { found } from '../errors'
import { Challenges } from '../identity/challenges'
import type { SigningKey } from '../identity/signing-key'
import { Blobs } from '../storage/blobs'
import { Scanner } from '../storage/scanner'
import { Clock } from './clock'
import { Faults } from './faults'
import { Journal } from './journal'

/** A whole world: database, files, user pool, clock, mailbox, faults and journal. A reset replaces it. */
export class Sandbox {
  readonly profile: Profile
  readonly secret: string
  /** The user pool's app client. It stays the same across resets, and so does `config.json`. */
  readonly poolClientId: string
  readonly clock: Clock
  readonly blobs: Blobs
  readonly challenges: Challenges
  readonly scanner = new Scanner()
  readonly faults = new Faults()
  readonly journal = new Journal()
  configOverrides: Record<string, unknown> = {}
  lastUsedAt = Date.now()

  constructor(
    readonly id: string,
    readonly db: Db,
    blobFolder: string,
    readonly signingKey: () => Promise<SigningKey>,
  ) {
    const state = found(db.select().from(world).get(), 'Sandbox state')
    this.profile = state.profile
    this.secret = state.secret || randomBytes(32).toString('hex')
    if (!state.secret) db.update(world).set({ secret: this.secret }).run()
    this.poolClientId = sha256(id).toString('hex').slice(0, 26)
    this.clock = new Clock(state.clockOffsetMs)
    this.blobs = new Blobs(blobFolder)
    this.challenges = new Challenges(this.clock)
  }

  nextId(prefix: string): string {
    return `${prefix}-${
      this.db
        .update(world)
        .set({ lastId: sql`${world.lastId} + 1` })
        .returning()
        .get().lastId
    }`
  }

  advanceClock(seconds: number): void {
    this.clock.offsetMs += Math.round(seconds * SECOND_MS)
    this.db.update(world).set({ clockOffsetMs: this.clock.offsetMs }).run()
  }

  /** The blobs that hold uploaded bytes. All others can be generated again. */
  uploadedBlobIds(): Set<string> {
    const rows = [files, uploads].flatMap((table) => this.db.selectDistinct({ blobId: table.blobId }).from(table).all())
    return new Set(rows.flatMap(({ blobId }) => blobId ?? []))
  }
}
