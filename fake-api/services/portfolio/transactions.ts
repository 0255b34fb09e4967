import { and, asc, count, desc, eq, getTableColumns, gte, lt, lte, or, type SQL, sql } from 'drizzle-orm'
import type {
  positionMovements,
  PositionsQuery,
  transactionList,
  TransactionsQuery,
} from '../../../client/contract/portfolio/transactions'
import type { Full } from '../../../client/contract/read'
import { containsWords } from '../../../db/queries'
import { instruments, ledgerEntries } from '../../../db/schema/portfolio'
import { sumOf } from '../../../db/domain/valuation'
import { badRequest } from '../../world/errors'
import { basisOf, type OpenLedger } from './ledger'
import { isOfType, isPurchase, isSale, quantityChange, reference, sumWhere } from './positions'

const { id, accountId, instrumentId, type, tradeDate, settlementDate, quantity, costs, amount } = ledgerEntries

const name = sql<string>`coalesce(${instruments.name}, case ${type} when 'CONTRIBUTION' then 'Contribution' when 'WITHDRAWAL' then 'Withdrawal' else 'Management fee' end)`
const foldedName = sql<string>`coalesce(${instruments.searchText}, lower(${name}))`

const SORT_COLUMNS = { tradeDate, settlementDate, amount, name: foldedName }

/** The account, the class and the end date. Not the start date, because an opening position needs what came before. */
function matchingUpToEnd(ledger: OpenLedger, { assetClass, dateFrom, dateTo }: PositionsQuery): SQL | undefined {
  if (dateFrom && dateTo && dateFrom > dateTo) throw badRequest('The start date lies after the end date')
  return and(
    eq(accountId, ledger.accountId),
    assetClass && eq(sql`coalesce(${instruments.assetClass}, 'Cash')`, assetClass),
    dateTo ? lte(tradeDate, dateTo) : undefined,
  )
}

export function transactionsOf(ledger: OpenLedger, query: TransactionsQuery): Full<typeof transactionList> {
  const matching = and(
    matchingUpToEnd(ledger, query),
    query.search ? or(containsWords(foldedName, query.search), eq(reference, query.search.toUpperCase())) : undefined,
    query.dateFrom ? gte(tradeDate, query.dateFrom) : undefined,
    query.type && eq(type, query.type),
  )
  const direction = query.sortType === 'asc' ? asc : desc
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
    .where(matching)
    .orderBy(direction(SORT_COLUMNS[query.sortBy]), direction(id))
    .limit(query.maxItems)
    .offset(query.startFrom)
    .all()
  const month = sql<string>`substr(${tradeDate}, 1, 7)`
  const months = ledger.db
    .select({
      month,
      count: count(),
      purchases: sumWhere(sql`-${amount}`, isPurchase),
      sales: sumWhere(amount, isSale),
      income: sumWhere(amount, isOfType('DIVIDEND', 'INTEREST', 'DISTRIBUTION')),
      costs: sql<number>`sum(${costs})`,
    })
    .from(ledgerEntries)
    .leftJoin(instruments, eq(instruments.id, instrumentId))
    .where(matching)
    .groupBy(month)
    .orderBy(month)
    .all()
  const total = (figure: 'count' | keyof Full<typeof transactionList>['turnover']): number =>
    sumOf(months, (row) => row[figure])
  return {
    ...basisOf(ledger),
    transactions: page.map((row) => ({ ...row, priceCurrency: row.currency ?? ledger.currency })),
    total: total('count'),
    turnover: { purchases: total('purchases'), sales: total('sales'), income: total('income'), costs: total('costs') },
    months,
  }
}

export function positionMovementsOf(ledger: OpenLedger, query: PositionsQuery): Full<typeof positionMovements> {
  const start = query.dateFrom ?? `${ledger.firstMonth}-01`
  const positions = ledger.db
    .select({
      isin: instruments.isin,
      name: instruments.name,
      opening: sumWhere(quantityChange, lt(tradeDate, start)),
      bought: sumWhere(quantity, and(isPurchase, gte(tradeDate, start))),
      sold: sumWhere(quantity, and(isSale, gte(tradeDate, start))),
      closing: sql<number>`sum(${quantityChange})`,
    })
    .from(ledgerEntries)
    .innerJoin(instruments, eq(instruments.id, instrumentId))
    .where(and(matchingUpToEnd(ledger, query), containsWords(instruments.searchText, query.search)))
    .groupBy(instruments.id)
    .orderBy(instruments.searchText)
    .all()
  return { ...basisOf(ledger), positions }
}
