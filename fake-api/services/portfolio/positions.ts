import { and, eq, getTableColumns, inArray, lte, type SQL, sql, type SQLWrapper } from 'drizzle-orm'
import type { TransactionType } from '~contract/portfolio/transactions'
import type { Db } from '~db/database'
import { lastDayOfMonth } from '~db/domain/dates'
import { preparedOnce } from '~db/queries'
import { exchangeRates, type Instrument, instruments, ledgerEntries } from '~db/schema/portfolio'
import { marketValue, monthsBetween, sumOf } from '~db/domain/valuation'
import type { OpenLedger } from './ledger'

/** The investment book counts an entry from its trade date, and the accounting book from its settlement date. */
export type Book = 'investment' | 'accounting'

export interface Position extends Omit<Instrument, 'prices'> {
  quantity: number
  price: number
  fxRate: number
  value: number
}

export const isOfType = (...types: TransactionType[]): SQL => inArray(ledgerEntries.type, types)
export const isPurchase = isOfType('BUY', 'CAPITAL_CALL')
export const isSale = isOfType('SELL', 'REPAYMENT')
export const quantitySign = sql<number>`iif(${isPurchase}, 1, iif(${isSale}, -1, 0))`
export const quantityChange = sql<number>`${quantitySign} * coalesce(${ledgerEntries.quantity}, 0)`

export function sumWhere(value: SQLWrapper, condition?: SQL): SQL<number> {
  return sql<number>`coalesce(sum(${value}) filter (where ${condition ?? sql`true`}), 0)`
}

export const reference = sql<string>`'T' || ${ledgerEntries.id}`

const { prices, ...instrumentColumns } = getTableColumns(instruments)

const quotedInstruments = preparedOnce((db) => {
  const path = sql.placeholder('path')
  return db
    .select({
      ...instrumentColumns,
      price: sql<number>`json_extract(${prices}, ${path})`,
      fxRate: sql<number>`json_extract(${exchangeRates.rates}, ${path})`,
    })
    .from(instruments)
    .innerJoin(exchangeRates, eq(exchangeRates.currency, instruments.currency))
    .orderBy(instruments.id)
    .prepare()
})

type Balance = { instrumentId: number | null; quantity: number; cash: number }
type Balances = (db: Db) => { all: (values: { accountId: string; date: string }) => Balance[] }

/** By instrument and type, which is the order of an index: each row then costs two additions. */
const balancesBy = (bookedOn: SQLWrapper): Balances =>
  preparedOnce((db) =>
    db
      .select({
        instrumentId: ledgerEntries.instrumentId,
        quantity: sql<number>`${quantitySign} * coalesce(sum(${ledgerEntries.quantity}), 0)`,
        cash: sql<number>`sum(${ledgerEntries.amount})`,
      })
      .from(ledgerEntries)
      .where(and(eq(ledgerEntries.accountId, sql.placeholder('accountId')), lte(bookedOn, sql.placeholder('date'))))
      .groupBy(ledgerEntries.instrumentId, ledgerEntries.type)
      .prepare(),
  )

const BALANCES = {
  investment: balancesBy(ledgerEntries.tradeDate),
  accounting: balancesBy(ledgerEntries.settlementDate),
}

export interface Valuation {
  cash: number
  /** Every instrument, held or not. */
  instruments: Position[]
  held: Position[]
}

/** Adds up the entries to a month's end, and prices the result. */
export function valueAccount(ledger: OpenLedger, month = ledger.lastMonth, book: Book = 'investment'): Valuation {
  const balances = BALANCES[book](ledger.db).all({ accountId: ledger.accountId, date: lastDayOfMonth(month) })
  const quantities = new Map<number | null, number>()
  for (const { instrumentId, quantity } of balances)
    quantities.set(instrumentId, (quantities.get(instrumentId) ?? 0) + quantity)
  const instruments = quotedInstruments(ledger.db)
    .all({ path: `$[${monthsBetween(month, ledger.lastMonth)}]` })
    .map((instrument) => {
      const quantity = quantities.get(instrument.id) ?? 0
      return { ...instrument, quantity, value: marketValue(quantity, instrument.price, instrument.fxRate) }
    })
  const cash = balances.reduce((total, balance) => total + balance.cash, 0)
  return { cash, instruments, held: instruments.filter(({ quantity }) => quantity !== 0) }
}

export const totalOf = ({ cash, held }: Valuation): number => cash + sumOf(held, ({ value }) => value)

export function instrumentOf({ instruments }: Valuation, id: number | null): Position {
  const instrument = instruments.find((candidate) => candidate.id === id)
  if (!instrument) throw new Error(`The ledger names instrument ${id}, which does not exist`)
  return instrument
}
