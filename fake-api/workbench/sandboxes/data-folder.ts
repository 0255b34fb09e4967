import { randomUUID } from 'node:crypto'
import { existsSync, mkdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { rm, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import Sqlite from 'better-sqlite3'
import { type Db, migrateDatabase, openDatabase } from '~db/database'
import type { Profile } from '~seeds/profiles'
import { diskTrouble } from '~fake/world/disk-errors'
import { conflict } from '~fake/world/errors'

const DATABASE = 'data.sqlite'
const BLOBS = 'blobs'
const PROBE_BYTES = 512 * 1024

const remove = (path: string): void => rmSync(path, { recursive: true, force: true, maxRetries: 3 })
/** A file that is open keeps its number, so another number means another file. */
const inodeOf = (path: string): number | undefined => (existsSync(path) ? statSync(path).ino : undefined)

/** What a workbench keeps on disk. Only one may use a folder at a time. */
export class DataFolder {
  readonly signingKeyPath: string
  readonly defaultBlobs: string
  private readonly root: string
  /** Each profile and seed has its own `default`, so that changing a flag loses nothing. */
  private readonly home: string
  private readonly scratch: string
  private lock: { file: Sqlite.Database; inode?: number } | undefined
  private databaseInode: number | undefined

  constructor(root: string, profile: Profile, seed: number) {
    this.root = resolve(root)
    this.home = join(this.root, `default-${profile}-${seed}`)
    this.signingKeyPath = join(this.root, 'signing-key.pem')
    this.defaultBlobs = join(this.home, BLOBS)
    this.scratch = join(this.root, 'sandbox-files')
    this.holdLock()
    remove(this.scratch)
    remove(`${this.home}.partial`)
  }

  sandboxBlobs(sandboxId: string): string {
    return join(this.scratch, sandboxId)
  }

  /** Moves `default` out of the way, under a name that ends in the time, so that a new one is seeded. */
  setDefaultAside(): void {
    this.finishReplacing()
    if (this.hasDefault())
      renameSync(this.home, `${this.home}.kept-${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}`)
  }

  hasDefault(): boolean {
    return existsSync(join(this.home, DATABASE)) || existsSync(`${this.home}.next`)
  }

  /**
   * Builds the next `default` beside the present one. The last rename decides: before it, a crash or an error leaves
   * the old one whole, and after it `openDefault` puts the new one in its place.
   */
  prepareDefault(database: Buffer, blobFolder?: string): void {
    const partial = `${this.home}.partial`
    this.holdLock()
    try {
      mkdirSync(partial, { recursive: true })
      writeFileSync(join(partial, DATABASE), database)
      if (blobFolder) renameSync(blobFolder, join(partial, BLOBS))
      this.finishReplacing()
      renameSync(partial, `${this.home}.next`)
    } catch (error) {
      remove(partial)
      throw error
    }
  }

  /** The one that was open before must be closed. */
  openDefault(): Db {
    this.finishReplacing()
    const db = openDatabase(join(this.home, DATABASE))
    try {
      migrateDatabase(db)
      this.databaseInode = inodeOf(join(this.home, DATABASE))
      return db
    } catch (error) {
      db.$client.close()
      throw error
    }
  }

  /** Why what is written now would be refused or lost, if it would. Only a real write meets every kind of limit. */
  async problem(): Promise<string | undefined> {
    if (inodeOf(join(this.home, DATABASE)) !== this.databaseInode)
      return 'The data folder is gone, so changes to the default sandbox are not kept. Reset it to start a new folder.'
    const probe = this.sandboxBlobs(`probe-${randomUUID()}`)
    try {
      mkdirSync(this.scratch, { recursive: true })
      await writeFile(probe, Buffer.alloc(PROBE_BYTES)).finally(() => rm(probe, { force: true }))
      return undefined
    } catch (error) {
      return diskTrouble(error) ?? 'The data folder cannot be written.'
    }
  }

  close(): void {
    if (this.hasLock()) remove(this.scratch)
    this.lock?.file.close()
  }

  private finishReplacing(): void {
    if (!existsSync(`${this.home}.next`)) return
    remove(this.home)
    renameSync(`${this.home}.next`, this.home)
  }

  private hasLock(): boolean {
    return this.lock !== undefined && this.lock.inode === inodeOf(join(this.root, 'lock'))
  }

  /** SQLite's file lock ends with the process, so a killed workbench leaves nothing stale. A removed folder needs a new one. */
  private holdLock(): void {
    if (this.hasLock()) return
    mkdirSync(this.root, { recursive: true })
    const file = new Sqlite(join(this.root, 'lock'), { timeout: 0 })
    try {
      file.exec('begin exclusive')
    } catch (error) {
      file.close()
      if (!(error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY')) throw error
      throw this.lock
        ? conflict('Another workbench has taken over the data folder.')
        : new Error('another workbench is using it')
    }
    this.lock?.file.close()
    this.lock = { file, inode: inodeOf(join(this.root, 'lock')) }
  }
}
