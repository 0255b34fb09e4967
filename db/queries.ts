import { and, getTableColumns, getTableName, or, type Placeholder, sql, type SQL, type SQLWrapper } from 'drizzle-orm'
import type { SQLiteTable } from 'drizzle-orm/sqlite-core'
import { searchTerms, WORD_JOINERS } from '~shared/text'
import { type Db, inTransaction } from './database'

type Insert = (row: Record<string, unknown>) => unknown

function prepareInsert(db: Db, table: SQLiteTable): Insert {
  const columns = Object.entries(getTableColumns<SQLiteTable>(table))
  const names = columns.map(([, { name }]) => `"${name}"`)
  const statement = db.$client.prepare(
    `insert into "${getTableName(table)}" (${names.join()}) values (${names.map(() => '?').join()})`,
  )
  return (row) =>
    statement.run(
      columns.map(([key, column]) => {
        const value: unknown = row[key] === undefined ? (column.default ?? null) : row[key]
        return value === null ? null : column.mapToDriverValue(value)
      }),
    )
}

const insertsOf = preparedOnce(() => new Map<SQLiteTable, Insert>())

/** Inserts any number of rows of plain values, none included. One statement serves all: building it is the dear part. */
export function insertAll<Table extends SQLiteTable>(db: Db, table: Table, rows: Table['$inferInsert'][]): void {
  if (rows.length === 0) return
  const insert = insertsOf(db).get(table) ?? prepareInsert(db, table)
  insertsOf(db).set(table, insert)
  inTransaction(db, () => rows.forEach(insert))
}

/** `matchesSearch` in SQL, for text that is folded. `instr` has no wildcards, so `%` and `_` stay text. */
export function containsWords(foldedText: SQLWrapper, search: string | undefined): SQL | undefined {
  const withoutJoiners = WORD_JOINERS.reduce((text, joiner) => sql`replace(${text}, ${joiner}, '')`, sql`${foldedText}`)
  return and(
    ...searchTerms(search ?? '').map(({ spaced, joined }) =>
      or(sql`instr(${foldedText}, ${spaced}) > 0`, joined ? sql`instr(${withoutJoiners}, ${joined}) > 0` : undefined),
    ),
  )
}

/** Text as `foldText` gives it, for searching and sorting tables too small to need a stored copy. */
export function folded(...texts: SQLWrapper[]): SQL<string> {
  return sql`fold(concat_ws(' ', ${sql.join(texts, sql`, `)}))`
}

/** Like `inArray`, but with one variable, so that a prepared statement serves lists of any length. */
export function inJsonList(column: SQLWrapper, list: Placeholder): SQL {
  return sql`${column} in (select value from json_each(${list}))`
}

/** Builds and compiles a statement once for each database, for the calls that every page makes. */
export function preparedOnce<Statement>(prepare: (db: Db) => Statement): (db: Db) => Statement {
  const statements = new WeakMap<Db, Statement>()
  return (db) => {
    const statement = statements.get(db) ?? prepare(db)
    statements.set(db, statement)
    return statement
  }
}
