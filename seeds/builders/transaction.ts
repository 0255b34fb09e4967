import { and, eq, sql } from 'drizzle-orm'
import type { Db } from '~db/database'
import { capitalAtWork } from '~db/domain/cash-flows'
import { lastDayOfMonth } from '~db/domain/dates'
import { insertAll } from '~db/queries'
import { type Ledger, ledgerEntries, ledgerMonths, ledgers } from '~db/schema/portfolio'
import { at, businessDaysOf } from '../portfolio/economy'
import { replay, type ReplayedMonth, storedMonths, storedSecurities, UnbalancedError } from '../portfolio/replay'
import { storeEntries } from '../portfolio/store'
import { accountFinder, type BuildContext, type Builder, DataError, DEFAULT_ACCOUNT } from './context'
import { inventEntry, type Room } from './transaction-entry'
import type { Made, Values } from './values'

const RECENT_MONTHS = 12
/** Sums of cents stay exact well beyond this. */
const LARGEST_VALUE = 1e15

function roomIn(months: ReplayedMonth[], position: number, count: number): Room {
  const { month, index, close } = at(months, position)
  // The month before counts too, since a sale may come before this month's purchases.
  const span = months.slice(Math.max(0, position - 1))
  const least = (figure: (month: ReplayedMonth) => number): number => Math.min(...span.map(figure))
  const securities = [...at(span, 0).holdings.keys()]
  const usualShare = 0.1 / count
  return {
    index,
    days: businessDaysOf(month),
    holdings: new Map(securities.map((security) => [security, least(({ holdings }) => holdings.get(security) ?? 0)])),
    usualValue: Math.max(1, Math.min(close.closing / 10_000, least(({ cash }) => cash) * usualShare)),
    usualShare,
  }
}

/** Refuses books that balance, but that no account could have. */
function checkSolvency(db: Db, ledger: Ledger, months: ReplayedMonth[]): void {
  const capitalOf = capitalAtWork(db, ledger.accountId)
  for (const { month, cash, close } of months) {
    if (cash < 0 || capitalOf({ month, ...close }) <= 0)
      throw new UnbalancedError(`the account would run out of cash in ${month}. Make a CONTRIBUTION first`)
    if (close.closing > LARGEST_VALUE) throw new UnbalancedError('the account would be worth more than 10 trillion')
  }
  const pledges = ledger.agreements.flatMap(({ bonds }) => bonds)
  for (const [{ id, isin }, held] of at(months, -1).holdings) {
    const pledge = pledges.find(({ instrumentId, quantity }) => instrumentId === id && quantity > held)
    if (pledge) throw new UnbalancedError(`${pledge.quantity} of ${isin} are pledged as collateral, and cannot be sold`)
  }
}

/** A capital call beyond what was committed raises the commitment. */
function coverCapitalCalls(db: Db, { accountId, commitments }: Ledger): void {
  const calls = db
    .select({ instrumentId: ledgerEntries.instrumentId, paidIn: sql<number>`-sum(${ledgerEntries.amount})` })
    .from(ledgerEntries)
    .where(and(eq(ledgerEntries.accountId, accountId), eq(ledgerEntries.type, 'CAPITAL_CALL')))
    .groupBy(ledgerEntries.instrumentId)
    .all()
  const raised = commitments.map(({ instrumentId, amount }) => ({
    instrumentId,
    amount: Math.max(amount, calls.find((call) => call.instrumentId === instrumentId)?.paidIn ?? 0),
  }))
  db.update(ledgers).set({ commitments: raised }).where(eq(ledgers.accountId, accountId)).run()
}

function book({ db, faker }: BuildContext, ledger: Ledger, items: Values['transaction'][]): Made['transaction'][] {
  const securities = storedSecurities(db)
  const before = replay(db, ledger, securities)
  const rooms = before.map((_, position) => roomIn(before, position, items.length))
  const entries = items.map((given, position) => {
    const day = given.tradeDate ?? given.settlementDate
    // An odd step, so that each type of the mix comes in every month.
    const age = Math.floor(position / 7) % Math.min(RECENT_MONTHS, rooms.length)
    const room = day ? rooms[before.findIndex(({ month }) => day.startsWith(month))] : at(rooms, -1 - age)
    const history = `${ledger.firstMonth}-01 to ${lastDayOfMonth(ledger.lastMonth)}`
    if (!room) throw new DataError('tradeDate', `The books run from ${history}. Give a trade date within them.`)
    return inventEntry(faker, { ...given, tradeDate: day }, position, room)
  })
  const rows = storeEntries(db, ledger.accountId, entries)

  const after = replay(db, ledger, securities)
  checkSolvency(db, ledger, after)
  const closes = new Map(after.map(({ month, close }) => [month, close]))
  const months = storedMonths(db, ledger).map((stored) => ({ ...stored, ...closes.get(stored.month) }))
  db.delete(ledgerMonths).where(eq(ledgerMonths.accountId, ledger.accountId)).run()
  insertAll(db, ledgerMonths, months)
  coverCapitalCalls(db, ledger)
  return rows.map(({ id, type, tradeDate, amount }) => ({ id: `T${id}`, type, tradeDate, amount }))
}

/** Books the entries, and closes every month again. */
export const buildTransactions: Builder<'transaction'> = (context, items) => {
  const findAccount = accountFinder(context.db)
  const accountOf = ({ accountId = DEFAULT_ACCOUNT }: Values['transaction']): string => findAccount(accountId).id
  return [...new Set(items.map(accountOf))].flatMap((accountId) => {
    const ledger = context.db.select().from(ledgers).where(eq(ledgers.accountId, accountId)).get()
    if (!ledger) throw new DataError('accountId', `${accountId} has no portfolio. A made account has one.`)
    try {
      const own = items.filter((item) => accountOf(item) === accountId)
      return book(context, ledger, own)
    } catch (error) {
      if (!(error instanceof UnbalancedError)) throw error
      throw new DataError(undefined, `The books of ${accountId} cannot take this: ${error.message}`)
    }
  })
}
