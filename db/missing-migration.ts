import { is } from 'drizzle-orm'
import { getTableConfig, SQLiteTable } from 'drizzle-orm/sqlite-core'
import { type Db, migrateDatabase, openDatabase } from './database'

const column = (table: string, name: string, type: string, notNull: boolean): string =>
  `column ${table}.${name} (${type.toLowerCase()}${notNull ? ', not null' : ''})`

function declared(table: SQLiteTable): string[] {
  const { name: tableName, columns, indexes } = getTableConfig(table)
  return [
    ...columns.map((each) => column(tableName, each.name, each.getSQLType(), each.notNull)),
    ...indexes.map(({ config }) => `index ${config.name}`),
    ...columns.filter(({ isUnique }) => isUnique).map(({ uniqueName }) => `index ${uniqueName}`),
  ]
}

function migrated({ $client }: Db): string[] {
  const own = "tbl_name not glob 'sqlite_*' and tbl_name != '__drizzle_migrations'"
  const columns = $client
    .prepare(`select tbl_name, c.* from sqlite_schema s, pragma_table_info(s.name) c where s.type = 'table' and ${own}`)
    .all() as { tbl_name: string; name: string; type: string; notnull: number }[]
  const indexes = $client
    .prepare(`select name from sqlite_schema where type = 'index' and sql is not null and ${own}`)
    .pluck()
    .all() as string[]
  return [
    ...columns.map(({ tbl_name, name, type, notnull }) => column(tbl_name, name, type, notnull === 1)),
    ...indexes.map((name) => `index ${name}`),
  ]
}

/** Names the columns and indexes in which the schema's modules differ from what the migrations build, if any do. */
export function missingMigration(schemaModules: object[]): string | undefined {
  const wanted = schemaModules
    .flatMap((exported): unknown[] => Object.values(exported))
    .filter((value) => is(value, SQLiteTable))
    .flatMap(declared)
  const db = openDatabase(':memory:')
  migrateDatabase(db)
  const built = migrated(db)
  db.$client.close()
  const changes = [
    ...wanted.filter((item) => !built.includes(item)).map((item) => `adds ${item}`),
    ...built.filter((item) => !wanted.includes(item)).map((item) => `drops ${item}`),
  ]
  if (changes.length === 0) return undefined
  return `db/schema has no migration for this change: it ${changes.join(', ')}. Run 'npm run db:generate'.`
}
