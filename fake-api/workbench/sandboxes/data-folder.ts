import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { type Db, migrateDatabase, openDatabase } from '../../../db/database'
import type { Profile } from '../../../seeds/profiles'

/** What a workbench keeps on disk. Only one may use a folder at a time. */
export class DataFolder {
  readonly signingKeyPath: string
  readonly defaultBlobs: string
  private readonly databasePath: string
  private readonly scratch: string
  private readonly lock: Sqlite.Database

  constructor(root: string, profile: Profile, seed: number) {
    // Each profile and seed has its own `default`, so that changing a flag loses nothing.
    const home = join(root, `default-${profile}-${seed}`)
    mkdirSync(home, { recursive: true })
    this.lock = takeLock(join(root, 'lock'))
    this.signingKeyPath = join(root, 'signing-key.pem')
    this.databasePath = join(home, 'data.sqlite')
    this.defaultBlobs = join(home, 'blobs')
    this.scratch = join(root, 'sandbox-files')
    rmSync(this.scratch, { recursive: true, force: true })
  }

  sandboxBlobs(sandboxId: string): string {
    return join(this.scratch, sandboxId)
  }

  hasDefault(): boolean {
    return existsSync(this.databasePath)
  }

  /** The default database must be closed. A crash leaves the old one or the new one, never a part. */
  replaceDefault(database: Buffer): void {
    writeFileSync(`${this.databasePath}.partial`, database)
    rmSync(`${this.databasePath}-wal`, { force: true })
    renameSync(`${this.databasePath}.partial`, this.databasePath)
  }

  openDefault(): Db {
    const db = openDatabase(this.databasePath)
    try {
      migrateDatabase(db)
      return db
    } catch (error) {
      db.$client.close()
      throw error
    }
  }

  close(): void {
    rmSync(this.scratch, { recursive: true, force: true })
    this.lock.close()
  }
}

/** SQLite's file lock ends with the process, so a killed workbench leaves nothing stale behind. */
function takeLock(path: string): Sqlite.Database {
  const lock = new Sqlite(path, { timeout: 0 })
  try {
    return lock.exec('begin exclusive')
  } catch (error) {
    lock.close()
    throw error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY'
      ? new Error('another workbench is using it')
      : error
  }
}
