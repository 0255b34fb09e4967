import { fileURLToPath } from 'node:url'
import Sqlite from 'better-sqlite3'
import { type BetterSQLite3Database, drizzle } from 'drizzle-orm/better-sqlite3'
import { migrate } from 'drizzle-orm/better-sqlite3/migrator'
import { type MigrationMeta, readMigrationFiles } from 'drizzle-orm/migrator'
import { foldText } from '~shared/text'

export type Db = BetterSQLite3Database & { $client: Sqlite.Database }

/** The data has been through a migration that this code does not have. */
export class UnknownMigrationError extends Error {
  constructor(isNewer = true) {
    super(
      `it was written by ${isNewer ? 'a newer version of client-portal' : 'a migration that has since been replaced'}`,
    )
  }
}

// This file and the bundles in `dist` both lie one folder below the package's root.
const migrations = { migrationsFolder: fileURLToPath(new URL('../db/migrations', import.meta.url)) }

export const readMigrations = (): MigrationMeta[] => readMigrationFiles(migrations)

/** Opens a file, or an in-memory copy of a serialised database. */
export function openDatabase(source: string | Buffer): Db {
  const sqlite = new Sqlite(source)
  if (!sqlite.memory) sqlite.pragma('journal_mode = WAL')
  return withDrizzle(sqlite)
}

export function withDrizzle(sqlite: Sqlite.Database): Db {
  sqlite.function('fold', { deterministic: true }, (text) => (typeof text === 'string' ? foldText(text) : null))
  return drizzle(sqlite)
}

export function migrateDatabase(db: Db): void {
  const { $client: sqlite } = db
  const known = readMigrations().map(({ folderMillis }) => folderMillis)
  const hasLog = sqlite.prepare("select 1 from sqlite_schema where name = '__drizzle_migrations'").get()
  const applied = hasLog ? sqlite.prepare<[], number>('select created_at from __drizzle_migrations').pluck().all() : []
  const unknown = applied.findLast((madeAt) => !known.includes(madeAt))
  if (unknown !== undefined) throw new UnknownMigrationError(unknown > Math.max(...known))
  migrate(db, migrations)
}

/** Bytes 18 and 19 mark a file's write-ahead log, which a database in memory cannot have. */
export const serialised = (db: Db): Buffer => db.$client.serialize().fill(1, 18, 20)

/** A copy of a serialised database, with a change. */
export function edited(database: Buffer, change: (db: Db) => unknown): Buffer {
  const db = openDatabase(database)
  try {
    change(db)
    return serialised(db)
  } finally {
    db.$client.close()
  }
}

export function databaseBytes({ $client: sqlite }: Db): number {
  return Number(sqlite.pragma('page_count', { simple: true })) * Number(sqlite.pragma('page_size', { simple: true }))
}

/** All of `work` lands, or none. It must be synchronous: what follows an `await` would escape the transaction. */
export function inTransaction<Result>(db: Db, work: () => Result): Result {
  return db.$client.transaction(work)()
}
