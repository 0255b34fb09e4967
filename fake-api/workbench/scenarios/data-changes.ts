import type { Db } from '../../../db/database'
import { withDates } from './quantities'
import type { DataChange } from './schema'

type Row = Record<string, unknown>

function sqlValue(value: unknown, now: Date): unknown {
  if (typeof value === 'boolean') return Number(value)
  if (value === null || typeof value === 'number') return value
  return withDates(typeof value === 'string' ? value : JSON.stringify(value), now)
}

/** Names reach the SQL only after the database has confirmed them. */
export function applyDataChange({ $client: sqlite }: Db, change: DataChange, now: Date): void {
  const given = 'update' in change ? change.update : 'insert' in change ? change.insert : change.delete
  const table = given.replace(/(?<=[a-z])[A-Z]/g, '_$&').toLowerCase()
  const known = sqlite.prepare('select name from pragma_table_info(?)').pluck().all(table) as string[]
  // `world` is the workbench's own.
  if (known.length === 0 || table === 'world') throw new Error(`There is no table '${given}'`)

  const values: unknown[] = []
  const column = (name: string): string => {
    if (!known.includes(name)) throw new Error(`'${given}' has no column '${name}'. It has ${known.join(', ')}`)
    return `"${name}"`
  }
  const bind = (value: unknown): string => {
    values.push(sqlValue(value, now))
    return '?'
  }
  const condition = ([name, value]: [string, unknown]): string =>
    Array.isArray(value) ? `${column(name)} in (${value.map(bind).join()})` : `${column(name)} is ${bind(value)}`
  const where = (row: Row): string => ['true', ...Object.entries(row).map(condition)].join(' and ')
  const assignments = (row: Row): string =>
    Object.entries(row)
      .map(([name, value]) => `${column(name)} = ${bind(value)}`)
      .join()

  const statement =
    'update' in change
      ? `update "${table}" set ${assignments(change.set)} where ${where(change.where)}`
      : 'insert' in change
        ? `insert into "${table}" (${Object.keys(change.values).map(column).join()}) values (${Object.values(change.values).map(bind).join()})`
        : `delete from "${table}" where ${where(change.where)}`
  if (sqlite.prepare(statement).run(values).changes === 0) throw new Error(`No row of '${given}' matches`)
}
