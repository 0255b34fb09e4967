import {
  and,
  asc,
  count,
  desc,
  eq,
  getTableColumns,
  gte,
  inArray,
  isNull,
  lte,
  or,
  type SQL,
  sql,
  type SQLWrapper,
} from 'drizzle-orm'
import type {
  positionMovements,
  PositionsQuery,
  transactionList,
  TransactionsQuery,
} from '~contract/portfolio/transactions'
import type { Full } from '~contract/read'
import { lastDayOfMonth } from '~db/domain/dates'
import { containsWords } from '~db/queries'
import { instruments, ledgerEntries } from '~db/schema/portfolio'
import { sumOf } from '~db/domain/valuation'
import { badRequest } from '~fake/world/errors'
import { basisOf, type OpenLedger } from './ledger'
import { isOfType, isPurchase, isSale, quantitySign, reference, sumWhere } from './positions'

const { id, accountId, instrumentId, type, tradeDate, settlementDate, quantity, costs, amount } = ledgerEntries

const cashName = sql`case ${type} when 'CONTRIBUTION' then 'Contribution' when 'WITHDRAWAL' then 'Withdrawal' else 'Management fee' end`
const name = sql<string>`coalesce(${instruments.name}, ${cashName})`
const foldedName = sql<string>`coalesce(${instruments.searchText}, lower(${name}))`

const SORT_COLUMNS = { tradeDate, settlementDate, amount, name: foldedName }

/** Each instrument is judged once, rather than once for each of its entries. */
function hasInstrument(condition: SQL | undefined): SQL {
  return sql`${instrumentId} in (select ${instruments.id} from ${instruments} where ${condition ?? sql`true`})`
}

function isFoundBy(search: string): SQL | undefined {
  return or(
    hasInstrument(containsWords(instruments.searchText, search)),
    and(isNull(instrumentId), containsWords(sql`lower(${cashName})`, search)),
    /^T?\d+$/i.test(search) ? eq(reference, search.replace(/^T?/i, 'T')) : undefined,
  )
}

/** The account, the class and the end date. Not the start date, because an opening position needs what came before. */
function matchingUpToEnd(ledger: OpenLedger, { assetClass, dateFrom, dateTo, month }: PositionsQuery): SQL | undefined {
  if (dateFrom && dateTo && dateFrom > dateTo) throw badRequest('The start date lies after the end date')
  return and(
    eq(accountId, ledger.accountId),
    assetClass &&
      or(
        hasInstrument(eq(instruments.assetClass, assetClass)),
        assetClass === 'Cash' ? isNull(instrumentId) : undefined,
      ),
    dateTo ? lte(tradeDate, dateTo) : undefined,
    month ? lte(tradeDate, lastDayOfMonth(month)) : undefined,
  )
}

function turnoverByMonth(
  { db }: OpenLedger,
  matching: SQL | undefined,
): (Full<typeof transactionList>['months'][number] & { count: number; netAmount: number })[] {
  // First by day and type, the order of an index, so that only the days' totals have to be sorted into months.
  const days = db
    .select({
      month: sql<string>`substr(${tradeDate}, 1, 7)`.as('month'),
      count: count().as('count'),
      purchases: sql`iif(${isPurchase}, -sum(${amount}), 0)`.as('purchases'),
      sales: sql`iif(${isSale}, sum(${amount}), 0)`.as('sales'),
      income: sql`iif(${isOfType('DIVIDEND', 'INTEREST', 'DISTRIBUTION')}, sum(${amount}), 0)`.as('income'),
      costs: sql`sum(${costs})`.as('costs'),
      netAmount: sql`sum(${amount})`.as('netAmount'),
    })
    .from(ledgerEntries)
    .where(matching)
    .groupBy(tradeDate, type)
    .as('days')
  const total = (figure: SQLWrapper): SQL<number> => sql`sum(${figure})`
  return db
    .select({
      month: days.month,
      count: total(days.count),
      purchases: total(days.purchases),
      sales: total(days.sales),
      income: total(days.income),
      costs: total(days.costs),
      netAmount: total(days.netAmount),
    })
    .from(days)
    .groupBy(sql`${days.month}`)
    .orderBy(sql`${days.month}`)
    .all()
}

export function transactionsOf(
  ledger: OpenLedger,
  month: string,
  query: TransactionsQuery,
): Full<typeof transactionList> {
  const matching = and(
    matchingUpToEnd(ledger, query),
    query.search ? isFoundBy(query.search) : undefined,
    query.dateFrom ? gte(tradeDate, query.dateFrom) : undefined,
    query.type && eq(type, query.type),
  )
  const direction = query.sortType === 'asc' ? asc : desc
  const order = [direction(SORT_COLUMNS[query.sortBy]), direction(id)]
  // The rows that are skipped or sorted out stay in the index.
  const idsOnPage = ledger.db
    .select({ id })
    .from(ledgerEntries)
    .leftJoin(instruments, eq(instruments.id, instrumentId))
    .where(matching)
    .orderBy(...order)
    .limit(query.maxItems)
    .offset(query.startFrom)
  const page = ledger.db
    .select({
      ...getTableColumns(ledgerEntries),
      reference,
      name,
      isin: instruments.isin,
      currency: instruments.currency,
    })
    .from(ledgerEntries)
    .leftJoin(instruments, eq(instruments.id, instrumentId))
    .where(inArray(id, idsOnPage))
    .orderBy(...order)
    .all()
  const months = turnoverByMonth(ledger, matching)
  const total = (figure: 'count' | 'netAmount' | keyof Full<typeof transactionList>['turnover']): number =>
    sumOf(months, (row) => row[figure])
  return {
    ...basisOf(ledger, month),
    transactions: page.map((row) => ({ ...row, priceCurrency: row.currency ?? ledger.currency })),
    total: total('count'),
    netAmount: total('netAmount'),
    turnover: { purchases: total('purchases'), sales: total('sales'), income: total('income'), costs: total('costs') },
    months,
  }
}

export function positionMovementsOf(
  ledger: OpenLedger,
  month: string,
  query: PositionsQuery,
): Full<typeof positionMovements> {
  const start = query.dateFrom ?? `${ledger.firstMonth}-01`
  const moves = ledger.db
    .select({
      instrumentId,
      sign: sql`${quantitySign}`.as('sign'),
      ever: sql`sum(${quantity})`.as('ever'),
      inPeriod: sumWhere(quantity, gte(tradeDate, start)).as('inPeriod'),
    })
    .from(ledgerEntries)
    .where(matchingUpToEnd(ledger, query))
    .groupBy(instrumentId, type)
    .as('moves')
  const positions = ledger.db
    .select({
      isin: instruments.isin,
      name: instruments.name,
      opening: sumWhere(sql`${moves.sign} * (${moves.ever} - ${moves.inPeriod})`),
      bought: sumWhere(moves.inPeriod, sql`${moves.sign} > 0`),
      sold: sumWhere(moves.inPeriod, sql`${moves.sign} < 0`),
      closing: sumWhere(sql`${moves.sign} * ${moves.ever}`),
    })
    .from(moves)
    .innerJoin(instruments, eq(instruments.id, moves.instrumentId))
    .where(containsWords(instruments.searchText, query.search))
    .groupBy(instruments.id)
    .orderBy(instruments.searchText)
    .all()
  return { ...basisOf(ledger, month), positions }
}
