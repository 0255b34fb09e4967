import { and, type Column, eq, getTableName, inArray, isNull, or, type SQL } from 'drizzle-orm'
import { getTableConfig, type SQLiteTable } from 'drizzle-orm/sqlite-core'
import { didYouMean } from '~shared/similar-name'
import type { Db } from '~db/database'
import { documents } from '~db/schema/documents'
import { DataError } from '~seeds/builders/context'
import { PLAIN_WORDING } from '~workbench/protocol/scenario/fields'
import { columnSchema, columnsOf, TABLES } from './columns'
import { renewSearchTexts } from './derived-rows'
import type { RawChange, Row } from '~workbench/protocol/data'

type Checked = Record<string, unknown>

export function tableOf(change: RawChange): SQLiteTable {
  return tableNamed('update' in change ? change.update : 'insert' in change ? change.insert : change.delete)
}

/** The name may be written as in SQL or as in TypeScript. */
export function tableNamed(given: string): SQLiteTable {
  const table = TABLES.get(given.replace(/(?<=[a-z])[A-Z]/g, '_$&').toLowerCase())
  if (table) return table
  throw new DataError(
    undefined,
    `There is no table '${given}'. ${didYouMean(given, TABLES.keys()) ?? `There are ${[...TABLES.keys()].join(', ')}`}`,
  )
}

function columnNamed(table: SQLiteTable, name: string): Column {
  const columns = columnsOf(table)
  const column = columns.get(name)
  if (column) return column
  throw new DataError(
    undefined,
    `'${getTableName(table)}' has no column '${name}'. It has ${[...columns.keys()].join(', ')}`,
  )
}

function checkedValue(column: Column, value: unknown, part: string): unknown {
  if (value === null && column.notNull) throw new DataError(`${part}.${column.name}`, 'It cannot be null')
  const { data, error } = columnSchema(column).safeParse(value, PLAIN_WORDING)
  const [issue] = error?.issues ?? []
  if (issue) throw new DataError([part, column.name, ...issue.path].join('.'), issue.message)
  return data
}

function checkedRow(db: Db, table: SQLiteTable, row: Row, part: string): Checked {
  const checked = Object.fromEntries(
    Object.entries(row).map(([name, value]) => [name, checkedValue(columnNamed(table, name), value, part)]),
  )
  // SQLite would refuse these too, but without saying which column is wrong.
  for (const key of getTableConfig(table).foreignKeys) {
    const { columns, foreignTable, foreignColumns } = key.reference()
    const values = columns.map(({ name }) => checked[name])
    if (values.some((value) => value === undefined || value === null)) continue
    const isNamed = and(...foreignColumns.map((column, index) => eq(column, values[index])))
    if (!db.select().from(foreignTable).where(isNamed).get())
      throw new DataError(
        `${part}.${columns[0]?.name}`,
        `'${getTableName(foreignTable)}' has no row ${values.join(', ')}`,
      )
  }
  return checked
}

/** A list stands for any of its values. */
export function matching(table: SQLiteTable, where: Row = {}): SQL | undefined {
  return and(
    ...Object.entries(where).map(([name, given]) => {
      const column = columnNamed(table, name)
      const wanted = [given].flat()
      const values = wanted.filter((value) => value !== null).map((value) => checkedValue(column, value, 'where'))
      return or(inArray(column, values), wanted.includes(null) ? isNull(column) : undefined)
    }),
  )
}

function insert(db: Db, table: SQLiteTable, given: Row): Checked[] {
  const values = checkedRow(db, table, table === documents ? { searchText: '', ...given } : given, 'values')
  const missing = [...columnsOf(table).values()]
    .filter(({ name, notNull, hasDefault }) => notNull && !hasDefault && !(name in values))
    .map(({ name }) => name)
  if (missing.length > 0)
    throw new DataError(
      `values.${missing[0]}`,
      `Required${missing.length > 1 ? `, as is each of ${missing.slice(1).join(', ')}` : ''}`,
    )
  return db.insert(table).values(values).returning().all()
}

/** Returns the rows that it wrote or deleted. */
export function applyRawChange(db: Db, change: RawChange): Checked[] {
  const table = tableOf(change)
  const given = 'insert' in change ? change.values : 'update' in change ? change.set : {}
  const rows =
    'insert' in change
      ? insert(db, table, given)
      : 'update' in change
        ? db
            .update(table)
            .set(checkedRow(db, table, given, 'set'))
            .where(matching(table, change.where))
            .returning()
            .all()
        : db.delete(table).where(matching(table, change.where)).returning().all()
  if (rows.length === 0) throw new DataError(undefined, `No row of '${getTableName(table)}' matches`)
  if (table === documents && !('searchText' in given) && ('title' in given || 'fileId' in given))
    renewSearchTexts(db, rows as (typeof documents.$inferSelect)[])
  return rows
}
