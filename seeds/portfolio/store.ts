// Every entry is written here, by the seeds and by the builders.
import { max } from 'drizzle-orm'
import type { Db } from '~db/database'
import { insertAll } from '~db/queries'
import { type LedgerEntry, ledgerEntries } from '~db/schema/portfolio'
import type { Entry } from './entries'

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
  insertAll(db, ledgerEntries, rows)
  return rows
}
