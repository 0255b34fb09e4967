import Sqlite from 'better-sqlite3'
import { migrateDatabase, UnknownMigrationError, openDatabase, readMigrations } from './database'

const MIGRATION_LOG = '__drizzle_migrations'
/** Far more than the migrations make. */
const MAX_DEFINITIONS = 2000

/** Tables, indexes, views and triggers, under whatever name. Only the planner's own statistics are left out. */
function definitions(sqlite: Sqlite.Database, where = 'true'): string[] {
  return sqlite
    .prepare<[], string>(
      `select json_array(type, name, tbl_name, substr(sql, 1, 100000)) from sqlite_schema
       where ${where} and coalesce(sql, '') not in (
         'CREATE TABLE sqlite_stat1(tbl,idx,stat)', 'CREATE TABLE sqlite_stat4(tbl,idx,neq,nlt,ndlt,sample)')
       limit ${MAX_DEFINITIONS}`,
    )
    .pluck()
    .all()
    .map((definition) => definition.replace(/(\\[nrt]| )+/g, ' '))
}

const fingerprint = (all: string[]): string => all.toSorted().join()

function logDefinitions(): string[] {
  const db = openDatabase(':memory:')
  migrateDatabase(db)
  const log = definitions(db.$client, `tbl_name = '${MIGRATION_LOG}'`)
  db.$client.close()
  return log
}

/** The structure after each migration, oldest first. */
function versions(log: string[]): { createdAt: number; structure: string }[] {
  const sqlite = new Sqlite(':memory:')
  const known = readMigrations().map(({ sql, folderMillis }) => {
    for (const statement of sql) sqlite.exec(statement)
    return { createdAt: folderMillis, structure: fingerprint([...log, ...definitions(sqlite)]) }
  })
  sqlite.close()
  return known
}

/**
 * Throws unless the database is exactly what some number of the migrations make. Reading the schema runs nothing that
 * it defines, and the log of migrations is read only once it has proved to be a plain table.
 */
export function checkStructure(sqlite: Sqlite.Database): void {
  const log = logDefinitions()
  const known = versions(log)
  const given = definitions(sqlite)
  const applied = log.every((definition) => given.includes(definition))
    ? sqlite.prepare<[], number>(`select max(created_at) from ${MIGRATION_LOG}`).pluck().get()
    : undefined
  if (known.every(({ createdAt }) => createdAt < (applied ?? 0))) throw new UnknownMigrationError()
  if (known.find(({ createdAt }) => createdAt === applied)?.structure !== fingerprint(given))
    throw new Error('its tables are not those of this version of client-portal')
}
