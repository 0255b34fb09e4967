// How each kind of ledger entry follows from what happened.
import type { TransactionType } from '~contract/portfolio/transactions'
import { nextBusinessDay } from '~db/domain/business-days'
import { marketValue } from '~db/domain/valuation'
import type { LedgerEntry } from '~db/schema/portfolio'
import type { Tradable } from './securities'

export type Entry = Omit<LedgerEntry, 'id' | 'accountId'>
export type TransferType = 'CONTRIBUTION' | 'WITHDRAWAL' | 'FEE'

export interface Order {
  security: Tradable
  /** Negative to sell. */
  quantity: number
  price: number
  fxRate: number
  costs: number
  tradeDate: string
  settlementDate: string
}

export const isTransfer = (type: TransactionType): type is TransferType =>
  type === 'CONTRIBUTION' || type === 'WITHDRAWAL' || type === 'FEE'
export const isPurchase = (type: TransactionType): boolean => type === 'BUY' || type === 'CAPITAL_CALL'
export const isSale = (type: TransactionType): boolean => type === 'SELL' || type === 'REPAYMENT'

export function isCreditFund({ assetClass }: Tradable): boolean {
  return assetClass === 'Alternative credit'
}

/** What it is called to buy a security, to sell it, and to be paid by it. */
export function typesOf(security: Tradable): Record<'purchase' | 'sale' | 'income', TransactionType> {
  if (isCreditFund(security)) return { purchase: 'CAPITAL_CALL', sale: 'REPAYMENT', income: 'DISTRIBUTION' }
  return { purchase: 'BUY', sale: 'SELL', income: security.bond ? 'INTEREST' : 'DIVIDEND' }
}

/** With the usual costs and settlement. */
export function order(security: Tradable, quantity: number, price: number, fxRate: number, tradeDate: string): Order {
  const costRate = isCreditFund(security) ? 0 : security.bond ? 0.0003 : 0.0008
  const costs = Math.round(Math.abs(marketValue(quantity, price, fxRate)) * costRate)
  const settlementDate = isCreditFund(security) ? tradeDate : nextBusinessDay(nextBusinessDay(tradeDate))
  return { security, quantity, price, fxRate, costs, tradeDate, settlementDate }
}

export function tradeEntry({ security, quantity, ...terms }: Order): Entry {
  const { purchase, sale } = typesOf(security)
  const value = marketValue(Math.abs(quantity), terms.price, terms.fxRate)
  return {
    ...terms,
    type: quantity > 0 ? purchase : sale,
    instrumentId: security.id,
    quantity: Math.abs(quantity),
    amount: (quantity > 0 ? -value : value) - terms.costs,
  }
}

/** `price` is what one unit paid. */
export function incomeEntry(security: Tradable, date: string, quantity: number, price: number, fxRate: number): Entry {
  return {
    type: typesOf(security).income,
    tradeDate: date,
    settlementDate: date,
    instrumentId: security.id,
    quantity,
    price,
    fxRate,
    costs: 0,
    amount: marketValue(quantity, price, fxRate),
  }
}

export function transferEntry(type: TransferType, date: string, size: number): Entry {
  return {
    type,
    tradeDate: date,
    settlementDate: date,
    instrumentId: null,
    quantity: null,
    price: null,
    fxRate: 1,
    costs: 0,
    amount: type === 'CONTRIBUTION' ? size : -size,
  }
}
