// A month's return is its result over the money that was at work, where a flow weighs by its date (Modified Dietz).
import { and, eq, inArray, isNull, sum } from 'drizzle-orm'
import type { Db } from '../database'
import { ledgerEntries, type LedgerMonth } from '../schema/portfolio'
import { nextBusinessDay } from './business-days'
import { addDays, DAY_MS, lastDayOfMonth } from './dates'

/** The part of its month that has passed when a day starts. The month starts on its first business day. */
function partPassed(date: string): number {
  const start = Date.parse(nextBusinessDay(addDays(`${date.slice(0, 7)}-01`, -1)))
  const end = Date.parse(lastDayOfMonth(date)) + DAY_MS
  return Math.max(0, Date.parse(date) - start) / (end - start)
}

/** Returns a way to tell, for each of the account's closes, the money that was at work on average in that month. */
export function capitalAtWork(
  db: Db,
  accountId: string,
): (close: Pick<LedgerMonth, 'month' | 'opening' | 'inflows' | 'outflows'>) => number {
  const { tradeDate, amount, type, instrumentId } = ledgerEntries
  // No flow has an instrument. Saying so lets the index of positions find them.
  const isFlow = and(isNull(instrumentId), inArray(type, ['CONTRIBUTION', 'WITHDRAWAL']))
  const flowsByDay = db
    .select({ tradeDate, amount: sum(amount).mapWith(Number) })
    .from(ledgerEntries)
    .where(and(eq(ledgerEntries.accountId, accountId), isFlow))
    .groupBy(tradeDate)
  const late = new Map<string, number>()
  for (const flow of flowsByDay.all()) {
    const month = flow.tradeDate.slice(0, 7)
    late.set(month, (late.get(month) ?? 0) + flow.amount * partPassed(flow.tradeDate))
  }
  return ({ month, opening, inflows, outflows }) => opening + inflows - outflows - (late.get(month) ?? 0)
}
