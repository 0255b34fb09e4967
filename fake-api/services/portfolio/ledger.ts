import { and, eq, lte, sql } from 'drizzle-orm'
import type { MonthRange, Period, PeriodQuery, reportBasis } from '~contract/portfolio/common'
import type { Full } from '~contract/read'
import type { Db } from '~db/database'
import { addMonths, lastDayOfMonth } from '~db/domain/dates'
import { preparedOnce } from '~db/queries'
import { type Ledger, type LedgerMonth, ledgerMonths, ledgers } from '~db/schema/portfolio'
import { badRequest } from '~fake/world/errors'

/** An account's ledger, with the database that holds its entries. */
export interface OpenLedger extends Ledger {
  db: Db
}

const accountId = sql.placeholder('accountId')

const ledgerOfAccount = preparedOnce((db) =>
  db.select().from(ledgers).where(eq(ledgers.accountId, accountId)).prepare(),
)

const monthsOfAccount = preparedOnce((db) =>
  db
    .select()
    .from(ledgerMonths)
    .where(and(eq(ledgerMonths.accountId, accountId), lte(ledgerMonths.month, sql.placeholder('to'))))
    .orderBy(ledgerMonths.month)
    .prepare(),
)

export function openLedger(db: Db, accountId: string): OpenLedger | undefined {
  const ledger = ledgerOfAccount(db).get({ accountId })
  return ledger && { ...ledger, db }
}

/** Up to and including `to`, oldest first. */
export function closedMonths({ db, accountId }: OpenLedger, to: string): LedgerMonth[] {
  return monthsOfAccount(db).all({ accountId, to })
}

export function basisOf({ currency, firstMonth, lastMonth }: Ledger, month = lastMonth): Full<typeof reportBasis> {
  return { asOf: lastDayOfMonth(month), currency, history: { from: firstMonth, to: lastMonth } }
}

export function checkInHistory({ firstMonth, lastMonth }: Ledger, month: string): void {
  if (month < firstMonth || month > lastMonth) {
    throw badRequest(`There are no figures for ${month}: the history runs from ${firstMonth} to ${lastMonth}`)
  }
}

const PERIOD_MONTHS = { '1M': 1, '3M': 3, '1Y': 12, '3Y': 36, '5Y': 60 }

/** May lie before the history. */
export function startOfPeriod(ledger: Ledger, period: Period, to: string): string {
  if (period === 'ALL') return ledger.firstMonth
  return period === 'YTD' ? `${to.slice(0, 4)}-01` : addMonths(to, 1 - PERIOD_MONTHS[period])
}

/** A preset that is longer than the history starts where the history does. Months that are named must lie within it. */
export function selectedRange(ledger: Ledger, query: PeriodQuery): MonthRange {
  const to = query.to ?? ledger.lastMonth
  checkInHistory(ledger, to)
  const start = startOfPeriod(ledger, query.period, to)
  const from = query.from ?? (start < ledger.firstMonth ? ledger.firstMonth : start)
  checkInHistory(ledger, from)
  if (from > to) throw badRequest('The first month lies after the last month')
  return { from, to }
}

export function within<Row extends { month: string }>(rows: Row[], { from, to }: MonthRange): Row[] {
  return rows.filter(({ month }) => month >= from && month <= to)
}
