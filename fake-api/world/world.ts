import { randomBytes } from 'node:crypto'
import { setMaxListeners } from 'node:events'
import { sql } from 'drizzle-orm'
import type { Db } from '~db/database'
import { SECOND_MS } from '~db/domain/dates'
import { sha256 } from '~db/domain/password'
import { preparedOnce } from '~db/queries'
import { world } from '~db/schema/world'
import type { Profile } from '~seeds/profiles'
import { Blobs } from './blobs'
import { Clock, MAX_CLOCK_OFFSET_MS } from './clock'
import { badRequest, found } from './errors'
import type { SigningKey } from './signing-key'

/** Two statements, because `returning` has SQLite make a temporary table each time. */
const idCounter = preparedOnce((db) => ({
  raise: db
    .update(world)
    .set({ lastId: sql`${world.lastId} + 1` })
    .prepare(),
  read: db.select({ lastId: world.lastId }).from(world).prepare(),
}))

/** What every service of the fake stands on: one database, with its files, clock, ids and keys. */
export class World {
  readonly profile: Profile
  readonly seededOn: string
  readonly secret: string
  /** The user pool's app client. It stays the same across resets, and so does `config.json`. */
  readonly poolClientId: string
  readonly clock: Clock
  readonly blobs: Blobs
  private readonly closing = new AbortController()
  /** Ends the calls that are still in flight at a reset or a delete. */
  readonly closed = this.closing.signal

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
    setMaxListeners(0, this.closed)
  }

  nextId(prefix: string): string {
    const { raise, read } = idCounter(this.db)
    raise.run()
    return `${prefix}-${found(read.get(), 'Sandbox state').lastId}`
  }

  advanceClock(seconds: number): void {
    const offsetMs = this.clock.offsetMs + Math.round(seconds * SECOND_MS)
    if (offsetMs > MAX_CLOCK_OFFSET_MS) throw badRequest('The clock cannot be more than 100 years ahead')
    this.db.update(world).set({ clockOffsetMs: offsetMs }).run()
    this.clock.offsetMs = offsetMs
  }

  close(): void {
    this.closing.abort()
    this.db.$client.close()
  }
}
