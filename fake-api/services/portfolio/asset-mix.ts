import { and, eq, gt, gte, lte } from 'drizzle-orm'
import type { allocation, assetMix, unsettledTrade } from '~contract/portfolio/asset-mix'
import type { Full } from '~contract/read'
import { addMonths, lastDayOfMonth } from '~db/domain/dates'
import { ledgerEntries, type PolicyLine } from '~db/schema/portfolio'
import { marketValue, sumOf } from '~db/domain/valuation'
import { basisOf, type OpenLedger } from './ledger'
import { type Book, instrumentOf, quantityChange, reference, totalOf, type Valuation, valueAccount } from './positions'

function allocationOf(line: PolicyLine, value: number, total: number): Full<typeof allocation> {
  const weight = value / total
  return { ...line, value, weight, breach: weight > line.upper ? 'above' : weight < line.lower ? 'below' : null }
}

function unsettledTrades(
  ledger: OpenLedger,
  month: string,
  book: Book,
  valuation: Valuation,
): Full<typeof unsettledTrade>[] {
  const { id, accountId, instrumentId, tradeDate, settlementDate, amount } = ledgerEntries
  const asOf = lastDayOfMonth(month)
  const trades = ledger.db
    .select({ reference, instrumentId, tradeDate, settlementDate, amount, quantity: quantityChange })
    .from(ledgerEntries)
    .where(
      and(
        eq(accountId, ledger.accountId),
        gte(tradeDate, `${month}-01`),
        lte(tradeDate, asOf),
        gt(settlementDate, asOf),
      ),
    )
    .orderBy(tradeDate, id)
    .all()
  const unsettledIn = (instrument: number | null): number =>
    sumOf(trades, (trade) => (trade.instrumentId === instrument ? trade.quantity : 0))
  // Each instrument's position goes from what has settled to what was traded, one trade at a time.
  const positions = new Map<number | null, number>()
  return trades.map((trade) => {
    const { isin, name, assetClass, quantity, price, fxRate } = instrumentOf(valuation, trade.instrumentId)
    const before =
      positions.get(trade.instrumentId) ??
      (book === 'accounting' ? quantity : quantity - unsettledIn(trade.instrumentId))
    positions.set(trade.instrumentId, before + trade.quantity)
    // The difference of two positions, each rounded as its book rounds it, so that the books reconcile to the cent.
    const value = marketValue(before + trade.quantity, price, fxRate) - marketValue(before, price, fxRate)
    return { ...trade, isin, name, assetClass, value }
  })
}

export function assetMixOf(
  ledger: OpenLedger,
  book: Book,
  month: string,
  valuation = valueAccount(ledger, month, book),
): Full<typeof assetMix> {
  const cash = { isin: null, name: 'Cash account', assetClass: 'Cash', quantity: null, price: null, fxRate: 1 }
  const holdings = [...valuation.held, { ...cash, currency: ledger.currency, value: valuation.cash }]
  const total = totalOf(valuation)
  const holdingsIn = (line: PolicyLine): typeof holdings =>
    holdings.filter(({ assetClass }) => assetClass === line.assetClass).sort((a, b) => b.value - a.value)
  return {
    ...basisOf(ledger, month),
    total,
    previousTotal: month > ledger.firstMonth ? totalOf(valueAccount(ledger, addMonths(month, -1), book)) : null,
    classes: ledger.policy.map((line) =>
      allocationOf(
        line,
        sumOf(holdingsIn(line), ({ value }) => value),
        total,
      ),
    ),
    holdings: ledger.policy
      .flatMap(holdingsIn)
      .map((holding) => ({ ...holding, priceCurrency: holding.currency, weight: holding.value / total })),
    unsettledTrades: unsettledTrades(ledger, month, book, valuation),
  }
}
