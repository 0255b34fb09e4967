import { fileURLToPath } from 'node:url'
import Sqlite from 'better-sqlite3'
import { type BetterSQLite3Database, drizzle } from 'drizzle-orm/better-sqlite3'
import { migrate } from 'drizzle-orm/better-sqlite3/migrator'
import { type MigrationMeta, readMigrationFiles } from 'drizzle-orm/migrator'
import { foldText } from '~shared/text'

export type Db = BetterSQLite3Database & { $client: Sqlite.Database }

export class NewerDataError extends Error {
  constructor() {
    super('it was written by a newer version of client-portal')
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
  migrate(db, migrations)
  const applied = db.$client.prepare('select max(created_at) from __drizzle_migrations').pluck().get() as number
  if (readMigrations().every(({ folderMillis }) => folderMillis < applied)) throw new NewerDataError()
}

/** All of `work` lands, or none. It must be synchronous: what follows an `await` would escape the transaction. */
export function inTransaction<Result>(db: Db, work: () => Result): Result {
  return db.$client.transaction(work)()
}
