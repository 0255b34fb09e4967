// Every entry and every close is written here, by the seeds and by the builders.
import { getTableColumns, max, sql } from 'drizzle-orm'
import type { SQLiteInsertValue, SQLiteTable } from 'drizzle-orm/sqlite-core'
import type { Db } from '~db/database'
import { preparedOnce } from '~db/queries'
import { type LedgerEntry, ledgerEntries, type LedgerMonth, ledgerMonths } from '~db/schema/portfolio'
import type { Entry } from './entries'

/** One compiled statement for thousands of rows: building SQL for them would take longer than simulating them. */
function rowWriter<Table extends SQLiteTable>(table: Table): (db: Db, row: Table['$inferSelect']) => void {
  const placeholders = Object.keys(getTableColumns(table)).map((name) => [name, sql`${sql.placeholder(name)}`])
  const statement = preparedOnce((db) =>
    db
      .insert(table)
      .values(Object.fromEntries(placeholders) as SQLiteInsertValue<Table>)
      .prepare(),
  )
  return (db, row) => void statement(db).run(row)
}

const writeEntry = rowWriter(ledgerEntries)
const writeMonth = rowWriter(ledgerMonths)

export function storeMonths(db: Db, months: LedgerMonth[]): void {
  for (const month of months) writeMonth(db, month)
}

/** Numbers the entries in date order, after all that there are. */
export function storeEntries(db: Db, accountId: string, entries: Entry[]): LedgerEntry[] {
  const lastId =
    db
      .select({ id: max(ledgerEntries.id) })
      .from(ledgerEntries)
      .get()?.id ?? 100_000
  const rows = entries
    .toSorted((a, b) => Number(a.tradeDate > b.tradeDate) - Number(a.tradeDate < b.tradeDate))
    .map((entry, index) => ({ id: lastId + 1 + index, accountId, ...entry }))
  for (const row of rows) writeEntry(db, row)
  return rows
}
