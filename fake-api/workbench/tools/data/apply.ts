import Sqlite from 'better-sqlite3'
import type { SQLiteTable } from 'drizzle-orm/sqlite-core'
import { type Db, inTransaction } from '~db/database'
import { exchangeRates, instruments, ledgerEntries, ledgerMonths, ledgers } from '~db/schema/portfolio'
import { build } from '~seeds/builders'
import { DataError } from '~seeds/builders/context'
import { imbalanceOf, storedSecurities } from '~seeds/portfolio/replay'
import { badRequest } from '~fake/world/errors'
import { withDates } from '~workbench/protocol/scenario/quantities'
import { completeInserted } from './derived-rows'
import { applyRawChange, tableOf } from './raw-change'
import type { Creation, DataChange, DataReply, RawChange } from '~workbench/protocol/data'

const BOOKS: SQLiteTable[] = [ledgers, ledgerEntries, ledgerMonths, instruments, exchangeRates]
/** Well within what a reproduction file may hold, so that the sandbox can still be exported and opened. */
const MAX_DATABASE_MB = 400

function mapTexts<Value>(value: Value, change: (text: string) => string): Value {
  if (typeof value === 'string') return change(value) as Value
  if (Array.isArray(value)) return value.map((item: unknown) => mapTexts(item, change)) as Value
  if (typeof value !== 'object' || value === null) return value
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, mapTexts(inner, change)])) as Value
}

function create(db: Db, now: Date, { create: kind, count = 1, values = {} }: Creation): DataReply['made'] {
  const items = Array.from({ length: count }, (_, index) =>
    mapTexts(values, (text) => text.replaceAll('{n}', String(index + 1))),
  )
  try {
    return build(db, now, kind, items)
  } catch (error) {
    throw error instanceof DataError && error.field ? new DataError(`values.${error.field}`, error.message) : error
  }
}

function brokenConstraint(error: unknown, change: DataChange): DataError | undefined {
  if (!(error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_CONSTRAINT'))) return undefined
  const [, table, column] = /^UNIQUE constraint failed: (\w+)\.(\w+)/.exec(error.message) ?? []
  if (!column) return new DataError(undefined, 'Other rows refer to it. Change or delete those first.')
  const advice =
    'create' in change && (change.count ?? 1) > 1 ? ". '{n}' in a text numbers the things that are made." : ''
  return new DataError(
    `${'update' in change ? 'set' : 'values'}.${column}`,
    `'${table}' has such a row already${advice}`,
  )
}

/** By account. */
function imbalances(db: Db): Map<string, string | undefined> {
  const securities = storedSecurities(db)
  const all = db.select().from(ledgers).all()
  return new Map(all.map((ledger) => [ledger.accountId, imbalanceOf(db, ledger, securities)]))
}

/** Books that were unbalanced before, as an older version allowed, do not stand in the way. */
function checkBooks(db: Db, change: RawChange, before: Map<string, string | undefined>): void {
  const [accountId, reason] = [...imbalances(db)].find(([id, found]) => found && !before.get(id)) ?? []
  if (!reason) return
  const builder = 'insert' in change && tableOf(change) === ledgers ? 'account' : 'transaction'
  throw new DataError(
    undefined,
    `This would unbalance the books of ${accountId}: ${reason}. Use the builder, which keeps them whole: 'create: ${builder}'.`,
  )
}

export function databaseBytes({ $client: sqlite }: Db): number {
  return Number(sqlite.pragma('page_count', { simple: true })) * Number(sqlite.pragma('page_size', { simple: true }))
}

/** All or nothing. A refusal starts with `where`, and goes on with the change's place in the list and the field. */
export function applyDataChanges(db: Db, changes: DataChange[], now: Date, where: string): DataReply {
  function attempt<Result>(index: number, work: () => Result): Result {
    try {
      return work()
    } catch (error) {
      const refusal = error instanceof DataError ? error : brokenConstraint(error, changes[index] as DataChange)
      if (!refusal) throw error
      throw badRequest(`${[where, index, refusal.field ?? []].flat().join('.')}: ${refusal.message}`)
    }
  }

  return inTransaction(db, () => {
    // Changes may balance each other, so the books are checked after the last that touches them.
    const lastBooking = changes.findLastIndex(
      (change, index) => !('create' in change) && BOOKS.includes(attempt(index, () => tableOf(change))),
    )
    const before = lastBooking < 0 ? undefined : imbalances(db)
    const inserted: [SQLiteTable, string][] = []
    const made = mapTexts(changes, (text) => withDates(text, now)).flatMap((change, index) =>
      attempt(index, () => {
        if ('create' in change) return create(db, now, change)
        const [row] = applyRawChange(db, change)
        if ('insert' in change) inserted.push([tableOf(change), String(row?.id)])
        if (before && index === lastBooking) checkBooks(db, change, before)
        return []
      }),
    )
    for (const [table, id] of inserted) completeInserted(db, now, table, id)
    if (made.length > 0 && databaseBytes(db) > MAX_DATABASE_MB * 1024 ** 2)
      throw badRequest(`${where}: A sandbox holds at most ${MAX_DATABASE_MB} MB of data. Reset it to make room.`)
    return { ids: made.map(({ id }) => id), made }
  })
}
