// Closes stored books again, from their entries alone.
import { eq } from 'drizzle-orm'
import type { Db } from '~db/database'
import { addMonths, lastDayOfMonth } from '~db/domain/dates'
import { marketValue, monthsBetween } from '~db/domain/valuation'
import {
  exchangeRates,
  instruments,
  type Ledger,
  type LedgerEntry,
  ledgerEntries,
  type LedgerMonth,
  ledgerMonths,
} from '~db/schema/portfolio'
import { Books, type Close } from './books'
import { HISTORY_MONTHS } from './economy'
import { isPurchase, isSale, isTransfer } from './entries'
import type { Tradable } from './securities'

/** The entries and the closes cannot both be true. */
export class UnbalancedError extends Error {}

export interface ReplayedMonth {
  month: string
  /** Of the securities' quotes. */
  index: number
  close: Close
  cash: number
  holdings: Map<Tradable, number>
}

/** By id. */
export function storedSecurities(db: Db): Map<number, Tradable> {
  const currencies = db.select().from(exchangeRates).all()
  const securities = db
    .select()
    .from(instruments)
    .all()
    .flatMap(({ prices, currency, ...instrument }) => {
      const rates = currencies.find((row) => row.currency === currency)?.rates
      if (!rates) return []
      const quotes = Array.from({ length: HISTORY_MONTHS + 1 }, (_, age) => ({
        price: prices[age] ?? 0,
        fxRate: rates[age] ?? 0,
      }))
      return { ...instrument, quotes: quotes.reverse() }
    })
  return new Map(securities.map((security) => [security.id, security]))
}

export function storedMonths(db: Db, { accountId }: Ledger): LedgerMonth[] {
  return db.select().from(ledgerMonths).where(eq(ledgerMonths.accountId, accountId)).orderBy(ledgerMonths.month).all()
}

function flawOf(entry: LedgerEntry, security: Tradable | undefined, books: Books): string | undefined {
  const { type, quantity, price, fxRate, costs, amount } = entry
  if (entry.settlementDate < entry.tradeDate) return 'settles before its trade date'
  if (isTransfer(type)) return entry.instrumentId === null && costs === 0 ? undefined : 'has an instrument or costs'
  if (!security || !quantity || price === null) return 'lacks a priced instrument, a quantity or a price'
  const held = books.quantityOf(security)
  if (isSale(type) && quantity > held) return `sells ${quantity} of ${security.isin}, of which ${held} are held`
  const expected = (isPurchase(type) ? -1 : 1) * marketValue(quantity, price, fxRate) - costs
  return amount === expected ? undefined : `has the amount ${amount}, where quantity, price and costs give ${expected}`
}

/** Oldest first. Throws an `UnbalancedError` for an entry that cannot be booked. */
export function replay(db: Db, ledger: Ledger, securities: Map<number, Tradable>): ReplayedMonth[] {
  const { accountId, firstMonth, lastMonth } = ledger
  const length = monthsBetween(firstMonth, lastMonth) + 1
  if (length < 1 || length > HISTORY_MONTHS)
    throw new UnbalancedError(`a history is 1 to ${HISTORY_MONTHS} months long`)
  const byMonth = new Map(Array.from({ length }, (_, age): [string, LedgerEntry[]] => [addMonths(firstMonth, age), []]))
  const refuse = ({ type, tradeDate }: LedgerEntry, flaw: string): never => {
    throw new UnbalancedError(`the ${type} of ${tradeDate} ${flaw}`)
  }
  const entries = db
    .select()
    .from(ledgerEntries)
    .where(eq(ledgerEntries.accountId, accountId))
    .orderBy(ledgerEntries.tradeDate, ledgerEntries.id)
  for (const entry of entries.all()) {
    const ofMonth =
      byMonth.get(entry.tradeDate.slice(0, 7)) ??
      refuse(entry, `lies outside ${firstMonth}-01 to ${lastDayOfMonth(lastMonth)}`)
    ofMonth.push(entry)
  }

  const books = new Books()
  return [...byMonth].map(([month, ofMonth]) => {
    for (const entry of ofMonth) {
      const security = securities.get(entry.instrumentId ?? NaN)
      const flaw = flawOf(entry, security, books)
      if (flaw) refuse(entry, flaw)
      books.post(entry, security)
    }
    const index = HISTORY_MONTHS - monthsBetween(month, lastMonth)
    const holdings = new Map([...securities.values()].map((security) => [security, books.quantityOf(security)]))
    return { month, index, close: books.close(index), cash: books.cash, holdings }
  })
}

/** Why an account's books do not balance, if they do not. */
export function imbalanceOf(db: Db, ledger: Ledger, securities: Map<number, Tradable>): string | undefined {
  const named = [...ledger.commitments, ...ledger.agreements.flatMap(({ bonds }) => bonds)]
  const unknown = named.find(({ instrumentId }) => !securities.has(instrumentId))
  if (unknown) return `they name instrument ${unknown.instrumentId}, which has no prices`
  try {
    const stored = storedMonths(db, ledger)
    const months = replay(db, ledger, securities)
    if (stored.map(({ month }) => month).join() !== months.map(({ month }) => month).join())
      return `each month from ${ledger.firstMonth} to ${ledger.lastMonth} must have a close, and no other`
    for (const [position, { month, close }] of months.entries()) {
      const line = (Object.keys(close) as (keyof Close)[]).find((name) => close[name] !== stored[position]?.[name])
      if (line)
        return `the entries of ${month} give ${line} of ${close[line]}, and its close has ${stored[position]?.[line]}`
    }
    return undefined
  } catch (error) {
    if (error instanceof UnbalancedError) return error.message
    throw error
  }
}
