import { rmSync, writeFileSync } from 'node:fs'
import type { SQLiteTable } from 'drizzle-orm/sqlite-core'
import type { Db } from '~db/database'
import { ApiError } from '~fake/world/errors'
import { MAX_LISTED_CHANGES, type RowChange, type ShownRow } from '~workbench/protocol/tables'
import { columnsOf, TABLES } from '../data/columns'
import { keyColumns, shownColumns } from '../data/tables'

/** The rows of one database that the other does not have in just that form, by their keys. */
function rowsOnlyIn(
  { $client: sqlite }: Db,
  [own, other]: string[],
  name: string,
  table: SQLiteTable,
): Map<string, ShownRow> {
  const [keys, shown] = [keyColumns(table), [...shownColumns(table)]]
  const columns = [...columnsOf(table).keys()].map((column) => `"${column}"`).join()
  const isSame = [...columnsOf(table).keys()].map((column) => `b."${column}" is a."${column}"`).join(' and ')
  const rows = sqlite
    .prepare<[], ShownRow>(
      `select ${columns} from ${own}."${name}" a where not exists (select 1 from ${other}."${name}" b where ${isSame})
       limit ${MAX_LISTED_CHANGES + 1}`,
    )
    .all()
  return new Map(
    rows.map((row) => [
      JSON.stringify(keys.map((key) => row[key])),
      Object.fromEntries(
        shown.map(([key, column]) => [key, row[key] === null ? null : column.mapFromDriverValue(row[key])]),
      ),
    ]),
  )
}

function changesIn(db: Db, name: string, table: SQLiteTable): RowChange[] {
  const gone = rowsOnlyIn(db, ['earlier', 'main'], name, table)
  const come = rowsOnlyIn(db, ['main', 'earlier'], name, table)
  return [...new Set([...come.keys(), ...gone.keys()])].map((key) => {
    const [before = null, after = null] = [gone.get(key), come.get(key)]
    return { table: name, kind: before && after ? 'update' : after ? 'insert' : 'delete', before, after }
  })
}

/** SQLite compares two databases only if one of them is a file, so `earlier` lies at `scratchPath` meanwhile. */
export function changesSince(db: Db, earlier: Buffer, scratchPath: string): RowChange[] {
  try {
    writeFileSync(scratchPath, earlier)
    db.$client.prepare('attach ? as earlier').run(scratchPath)
    try {
      const changes = [...TABLES].flatMap(([name, table]) => changesIn(db, name, table))
      if (changes.length <= MAX_LISTED_CHANGES) return changes
      throw new ApiError(
        413,
        `More than ${MAX_LISTED_CHANGES.toLocaleString('en-GB')} rows have changed, which is too many to list.`,
      )
    } finally {
      db.$client.exec('detach earlier')
    }
  } finally {
    rmSync(scratchPath, { force: true })
  }
}
