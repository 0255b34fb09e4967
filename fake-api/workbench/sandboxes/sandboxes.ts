import { randomBytes } from 'node:crypto'
import { existsSync, renameSync, rmSync } from 'node:fs'
import { databaseBytes, migrateDatabase, openDatabase } from '~db/database'
import { toCalendarDate } from '~db/domain/dates'
import type { Profile } from '~seeds/profiles'
import { uploadedBlobIds } from '~fake/storage/uploaded-blobs'
import { diskTrouble } from '~fake/world/disk-errors'
import { ApiError, badRequest } from '~fake/world/errors'
import { loadSigningKey, type SigningKey } from '~fake/world/signing-key'
import type { HostConventions } from '~workbench/protocol/replay'
import { DEFAULT_SANDBOX } from '~workbench/protocol/schemas'
import { Checkpoints } from './checkpoints'
import type { DataFolder } from './data-folder'
import { type Limits, megabytes } from '~workbench/protocol/limits'
import { type Origin, Sandbox, type Setup, type Shared } from './sandbox'
import { redateSeededPasswords } from './seeded-passwords'
import { forgetTemplates, template } from './templates'

const SWEEP_MS = 60_000

function discard(sandbox: Sandbox): void {
  sandbox.close()
  if (existsSync(sandbox.blobs.folder)) rmSync(sandbox.blobs.folder, { recursive: true, force: true, maxRetries: 3 })
}

/** `default` lives on disk. The others are in-memory copies of a seeded template. */
export class Sandboxes {
  /** Where the portal opens if nothing says otherwise. It never expires. */
  homeId = DEFAULT_SANDBOX
  readonly checkpoints: Checkpoints
  private readonly byId = new Map<string, Sandbox>()
  private readonly sweeper: NodeJS.Timeout
  private readonly shared: Shared
  private key: Promise<SigningKey> | undefined
  private passwordsDatedOn: string | undefined

  constructor(
    readonly folder: DataFolder,
    readonly profile: Profile,
    private readonly seed: number,
    readonly limits: Limits,
    upstreamConventions?: HostConventions,
  ) {
    this.checkpoints = new Checkpoints(folder)
    this.shared = {
      signingKey: () => (this.key ??= loadSigningKey(folder.signingKeyPath)),
      diskProblem: (moreBytes, sandbox) => this.diskProblem(moreBytes, sandbox),
      upstreamConventions,
    }
    this.sweeper = setInterval(() => this.sweep(), Math.min(SWEEP_MS, limits.idleMs)).unref()
  }

  async openDefault(): Promise<void> {
    if (!this.folder.hasDefault()) this.folder.prepareDefault(await this.template())
    this.openFromDisk()
    this.keepPasswordsValid()
  }

  template(profile = this.profile, today?: string): Promise<Buffer> {
    return template(profile, this.seed, today)
  }

  /** After a change to the sources: open sandboxes get any new migration, and later ones the new seeds. */
  followSources(): void {
    for (const { db } of this.all()) migrateDatabase(db)
    this.checkpoints.migrate()
    forgetTemplates()
  }

  all(): Sandbox[] {
    return [...this.byId.values()]
  }

  find(id: string): Sandbox | undefined {
    const sandbox = this.byId.get(id)
    if (sandbox) sandbox.lastUsedAt = Date.now()
    return sandbox
  }

  get(id: string): Sandbox {
    const sandbox = this.find(id)
    if (!sandbox) throw new ApiError(404, `There is no sandbox '${id}'. It may have been deleted, or have expired.`)
    return sandbox
  }

  create(origin: Origin): Sandbox {
    if (this.byId.size > this.limits.sandboxes)
      throw new ApiError(429, `There are ${this.limits.sandboxes} sandboxes, which is the limit. Delete one first.`)
    this.checkMemory(origin.database.length)
    return this.admit(this.inMemory(randomBytes(8).toString('hex'), origin), origin.blobFolder)
  }

  reset(id: string, origin: Origin): Sandbox {
    const old = this.get(id)
    const next = this.replace(old, origin)
    next.realData.inherit(next.db, old.realData, old.place.to)
    next.recorder.inherit(old.recorder)
    return next
  }

  /** The old sandbox stays as it is until nothing can refuse the new one. */
  private replace(old: Sandbox, origin: Origin): Sandbox {
    const { id } = old
    if (id !== DEFAULT_SANDBOX) this.checkMemory(origin.database.length - old.memoryBytes)
    const next = this.inMemory(id, origin)
    if (id !== DEFAULT_SANDBOX) {
      discard(old)
      return this.admit(next, origin.blobFolder)
    }
    try {
      this.folder.prepareDefault(next.db.$client.serialize(), origin.blobFolder)
    } finally {
      next.close()
    }
    old.close()
    return this.openFromDisk(origin.setup)
  }

  delete(sandbox: Sandbox): void {
    if (sandbox.id === DEFAULT_SANDBOX) throw badRequest('The default sandbox can be reset, but not deleted')
    this.byId.delete(sandbox.id)
    this.checkpoints.deleteAll(sandbox.id)
    if (sandbox.id === this.homeId) this.homeId = DEFAULT_SANDBOX
    discard(sandbox)
  }

  makeCheckpoint(sandbox: Sandbox, name: string): void {
    this.checkMemory(databaseBytes(sandbox.db))
    const noRoom = this.diskProblem(sandbox.blobs.bytes)
    if (noRoom) throw new ApiError(429, noRoom)
    this.checkpoints.add(sandbox, name)
  }

  freeMemoryBytes(): number {
    return this.all().reduce(
      (free, { memoryBytes }) => free - memoryBytes,
      this.limits.memoryBytes - this.checkpoints.memoryBytes,
    )
  }

  /** Why the workbench cannot do all of its work, if it cannot. */
  async problem(): Promise<string | undefined> {
    const isClosed = this.byId.get(DEFAULT_SANDBOX)?.closed.aborted
    return (
      (await this.folder.problem()) ?? (isClosed ? 'The default sandbox could not be opened. Reset it.' : undefined)
    )
  }

  /** Why so many more bytes do not fit on disk, if they do not. */
  diskProblem(moreBytes: number, sandbox?: Sandbox): string | undefined {
    const { sandboxDiskBytes, totalDiskBytes } = this.limits
    if ((sandbox?.blobs.bytes ?? 0) + moreBytes > sandboxDiskBytes)
      return `A sandbox holds at most ${megabytes(sandboxDiskBytes)} of files. Reset it to make room.`
    if (
      this.all().reduce((sum, { blobs }) => sum + blobs.bytes, moreBytes + this.checkpoints.diskBytes) > totalDiskBytes
    )
      return `All sandboxes together hold at most ${megabytes(totalDiskBytes)} of files. Delete one to make room.`
    return undefined
  }

  close(): void {
    clearInterval(this.sweeper)
    for (const sandbox of this.byId.values()) sandbox.close()
    this.byId.clear()
    this.folder.close()
  }

  private checkMemory(moreBytes: number): void {
    if (moreBytes > this.freeMemoryBytes())
      throw new ApiError(
        429,
        `The sandboxes' databases would pass the limit of ${megabytes(this.limits.memoryBytes)}. Delete a sandbox or a checkpoint first.`,
      )
  }

  private sweep(): void {
    this.deleteIdle()
    this.keepPasswordsValid()
  }

  /** `default` can be months old. Only a moved clock may expire the published password, never the calendar. */
  private keepPasswordsValid(): void {
    const sandbox = this.byId.get(DEFAULT_SANDBOX)
    const today = toCalendarDate(new Date())
    if (!sandbox || sandbox.closed.aborted || today === this.passwordsDatedOn) return
    // An imported sandbox's clock can be behind.
    const ownDay = sandbox.clock.today()
    try {
      // A pinned day can be ahead.
      const day = ownDay < today ? ownDay : today
      redateSeededPasswords(sandbox.db, day < sandbox.seededOn ? sandbox.seededOn : day)
      this.passwordsDatedOn = today
    } catch (error) {
      // The next sweep tries again.
      if (!diskTrouble(error)) throw error
    }
  }

  private deleteIdle(): void {
    const usedSince = Date.now() - this.limits.idleMs
    for (const sandbox of this.all())
      if (![DEFAULT_SANDBOX, this.homeId].includes(sandbox.id) && sandbox.lastUsedAt < usedSince) this.delete(sandbox)
  }

  /** Touches neither the disk nor any other sandbox. */
  private inMemory(id: string, { database, setup }: Origin): Sandbox {
    const db = openDatabase(database)
    try {
      const sandbox = new Sandbox(id, db, this.folder.sandboxBlobs(id), this.shared)
      if (setup) sandbox.arrange(setup)
      return sandbox
    } catch (error) {
      db.$client.close()
      throw error
    }
  }

  private admit(sandbox: Sandbox, blobFolder?: string): Sandbox {
    if (blobFolder) {
      renameSync(blobFolder, sandbox.blobs.folder)
      sandbox.blobs.keepOnly(uploadedBlobIds(sandbox.db))
    }
    this.byId.set(sandbox.id, sandbox)
    return sandbox
  }

  private openFromDisk(setup?: Setup): Sandbox {
    const sandbox = new Sandbox(DEFAULT_SANDBOX, this.folder.openDefault(), this.folder.defaultBlobs, this.shared)
    sandbox.blobs.keepOnly(uploadedBlobIds(sandbox.db))
    if (setup) sandbox.arrange(setup)
    return this.admit(sandbox)
  }
}
