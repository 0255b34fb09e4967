import { and, type Column, count, getTableName, is, or, sql } from 'drizzle-orm'
import { getTableConfig, SQLiteTable } from 'drizzle-orm/sqlite-core'
import type * as z from 'zod'
import { foldText } from '~shared/text'
import type { Db } from '~db/database'
import * as identity from '~db/schema/identity'
import { DataError } from '~seeds/builders/context'
import { ApiError, badRequest } from '~fake/world/errors'
import type { Row } from '~workbench/protocol/data'
import type { Rows, TableInfo, tableQuery } from '~workbench/protocol/tables'
import { columnsOf, TABLES } from './columns'
import { matching, tableNamed } from './raw-change'

type TableQuery = z.output<typeof tableQuery>

const POOL_TABLES = new Set<unknown>(Object.values(identity).filter((value) => is(value, SQLiteTable)))
/** Of the user pool's texts only these are shown, so that a new secret is hidden without anybody thinking of it. */
const OPEN_POOL_TEXT = /^(userId|name|status|scope|provider|preferred|redirectUri|countedFrom|\w+At)$/

export function shownColumns(table: SQLiteTable): Map<string, Column> {
  const isSecret = ({ name, dataType }: Column): boolean =>
    POOL_TABLES.has(table) && !['number', 'boolean'].includes(dataType) && !OPEN_POOL_TEXT.test(name)
  return new Map([...columnsOf(table)].filter(([, column]) => !isSecret(column)))
}

export function keyColumns(table: SQLiteTable): string[] {
  const { columns, primaryKeys } = getTableConfig(table)
  return (primaryKeys[0]?.columns ?? columns.filter(({ primary }) => primary)).map(({ name }) => name)
}

function infoOf(db: Db, name: string, table: SQLiteTable): TableInfo {
  const references = getTableConfig(table).foreignKeys.map((key) => key.reference())
  const keys = keyColumns(table)
  const columns = [...shownColumns(table).keys()].map((column) => {
    const reference = references.find(({ columns: own }) => own.some((other) => other.name === column))
    const target = reference?.foreignColumns[reference.columns.findIndex((other) => other.name === column)]
    return {
      name: column,
      isKey: keys.includes(column),
      references: target && { table: getTableName(target.table), column: target.name },
    }
  })
  return { name, total: db.select({ total: count() }).from(table).get()?.total ?? 0, columns }
}

export function listTables(db: Db): Rows<TableInfo> {
  const rows = [...TABLES].map(([name, table]) => infoOf(db, name, table)).sort((a, b) => a.name.localeCompare(b.name))
  return { rows, total: rows.length }
}

/** A query has only text. */
function typed({ dataType, notNull }: Column, text: string): unknown {
  const word = text.trim().toLowerCase()
  if (word === 'null' && !notNull) return null
  return dataType === 'boolean' ? ({ true: true, 1: true, false: false, 0: false }[word] ?? text) : text
}

function rowsOf(db: Db, table: SQLiteTable, { table: _name, limit, offset, search, ...filter }: TableQuery): Rows {
  const columns = shownColumns(table)
  const where = Object.entries(filter).map(([name, texts]) => {
    const column = columns.get(name)
    // Matching on a secret would give it away too.
    if (!column)
      throw badRequest(`'${getTableName(table)}' shows no column '${name}'. It shows ${[...columns.keys()].join(', ')}`)
    return [name, [texts].flat().map((text) => typed(column, String(text)))]
  })
  const texts = search ? [...columns.values()].filter(({ dataType }) => dataType === 'string') : []
  const isWanted = and(
    matching(table, Object.fromEntries(where) as Row),
    or(...texts.map((column) => sql`instr(fold(${column}), ${foldText(search ?? '')}) > 0`)),
  )
  const rows = db
    .select()
    .from(table)
    .where(isWanted)
    .orderBy(sql`rowid`)
    .limit(limit)
    .offset(offset)
    .all()
  return {
    rows: rows.map((row) => Object.fromEntries([...columns.keys()].map((name) => [name, row[name]]))),
    total: db.select({ total: count() }).from(table).where(isWanted).get()?.total ?? 0,
  }
}

export function readTable(db: Db, query: TableQuery): Rows {
  try {
    return rowsOf(db, tableNamed(query.table), query)
  } catch (error) {
    if (!(error instanceof DataError)) throw error
    throw error.field
      ? badRequest(`${error.field.replace('where.', '')}: ${error.message}`)
      : new ApiError(404, error.message)
  }
}
