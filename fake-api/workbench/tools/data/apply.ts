import { statfsSync } from 'node:fs'
import Sqlite from 'better-sqlite3'
import type { SQLiteTable } from 'drizzle-orm/sqlite-core'
import { databaseBytes, type Db, inTransaction } from '~db/database'
import { exchangeRates, instruments, ledgerEntries, ledgerMonths, ledgers } from '~db/schema/portfolio'
import { build } from '~seeds/builders'
import { DataError } from '~seeds/builders/context'
import { imbalanceOf, storedSecurities } from '~seeds/portfolio/replay'
import { ApiError, badRequest } from '~fake/world/errors'
import { megabytes } from '~workbench/protocol/limits'
import { withDates } from '~workbench/protocol/scenario/quantities'
import { completeInserted } from './derived-rows'
import { applyRawChange, tableOf } from './raw-change'
import type { Creation, DataChange, DataReply, RawChange } from '~workbench/protocol/data'

const BOOKS: SQLiteTable[] = [ledgers, ledgerEntries, ledgerMonths, instruments, exchangeRates]
/** Well within what a reproduction file may hold, so that the sandbox can still be exported and opened. */
const MAX_DATABASE_BYTES = 400 * 1024 ** 2

const FIELD_WORDS: Partial<Record<string, string>> = { email: 'e-mail address', isin: 'ISIN' }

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
  const [, table = '', column] = /^UNIQUE constraint failed: (\w+)\.(\w+)/.exec(error.message) ?? []
  if (!column) return new DataError(undefined, 'Other rows refer to it. Change or delete those first.')
  const thing = table
    .replaceAll('_', ' ')
    .replace(/ies$/, 'y')
    .replace(/(?<=ss)es$|s$/, '')
  const field = FIELD_WORDS[column] ?? column.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
  const isCombination = error.message.includes(',')
  const advice =
    'create' in change && (change.count ?? 1) > 1 ? ". '{n}' in a text numbers the things that are made." : ''
  return new DataError(
    `${'update' in change ? 'set' : 'values'}.${column}`,
    `Another ${thing} has this ${isCombination ? 'combination of values' : field} already${advice}`,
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

/** SQLite stops the work at the page that passes the limit, however large a change would have grown. */
function withinSize<Result>(db: Db, freeMemoryBytes: number, where: string, work: () => Result): Result {
  const { $client: sqlite } = db
  const setting = (name: string): number => Number(sqlite.pragma(name, { simple: true }))
  const usual = setting('max_page_count')
  const maxBytes = Math.min(MAX_DATABASE_BYTES, databaseBytes(db) + freeMemoryBytes)
  sqlite.pragma(`max_page_count = ${Math.max(1, Math.floor(maxBytes / setting('page_size')))}`)
  try {
    return work()
  } catch (error) {
    if (!(error instanceof Sqlite.SqliteError && error.code === 'SQLITE_FULL')) throw error
    // A full disk has the same code.
    const disk = sqlite.memory ? undefined : statfsSync(sqlite.name)
    if (disk && disk.bavail * disk.bsize < maxBytes) throw error
    throw maxBytes < MAX_DATABASE_BYTES
      ? new ApiError(
          429,
          `${where}: The sandboxes' databases would pass their limit. Delete a sandbox or a checkpoint first.`,
        )
      : badRequest(`${where}: A sandbox holds at most ${megabytes(MAX_DATABASE_BYTES)} of data. Reset it to make room.`)
  } finally {
    sqlite.pragma(`max_page_count = ${usual}`)
  }
}

/** All or nothing. A refusal starts with `where`, and goes on with the change's place in the list and the field. */
export function applyDataChanges(
  db: Db,
  changes: DataChange[],
  now: Date,
  where: string,
  freeMemoryBytes = Infinity,
): DataReply {
  function attempt<Result>(index: number, work: () => Result): Result {
    try {
      return work()
    } catch (error) {
      const refusal = error instanceof DataError ? error : brokenConstraint(error, changes[index] as DataChange)
      if (!refusal) throw error
      throw badRequest(`${[where, index, refusal.field ?? []].flat().join('.')}: ${refusal.message}`)
    }
  }

  function applyAll(): DataReply {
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
    return { ids: made.map(({ id }) => id), made }
  }

  return withinSize(db, freeMemoryBytes, where, () => inTransaction(db, applyAll))
}
