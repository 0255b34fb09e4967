import type { TransactionType } from '../../client/contract/portfolio/transactions'
import type { LedgerEntry, LedgerMonth } from '../../db/schema/portfolio'
import { marketValue, sumOf } from '../../db/domain/valuation'
import { at } from './economy'
import type { Quote, Security } from './securities'

export type Entry = Omit<LedgerEntry, 'id' | 'accountId'>
export type Close = Omit<LedgerMonth, 'accountId' | 'month' | 'benchmarkReturn' | 'liabilities'>
type Movements = Omit<Close, 'opening' | 'closing'>

export interface Order {
  security: Security
  /** Negative to sell. */
  quantity: number
  price: number
  fxRate: number
  costs: number
  tradeDate: string
  settlementDate: string
}

interface Position {
  quantity: number
  /** What was paid for it, in its own currency and in the account's. */
  localCost: number
  cost: number
  /** The gains not yet realised at the last close. */
  priceGain: number
  currencyGain: number
}

const noMovements = (): Movements => ({
  inflows: 0,
  outflows: 0,
  income: 0,
  realised: 0,
  unrealised: 0,
  currencyResult: 0,
  managementFee: 0,
  tradingCosts: 0,
})

const TRANSFER_LINES = { CONTRIBUTION: 'inflows', WITHDRAWAL: 'outflows', FEE: 'managementFee' } as const

/** One account's bookkeeping, at average cost. No line of a close is a balancing figure. */
export class Books {
  readonly entries: Entry[] = []
  cash = 0
  private readonly positions = new Map<Security, Position>()
  private movements = noMovements()
  private opening = 0

  quantityOf(security: Security): number {
    return this.positions.get(security)?.quantity ?? 0
  }

  valueOf(security: Security, monthIndex: number): number {
    const { price, fxRate } = at(security.quotes, monthIndex)
    return marketValue(this.quantityOf(security), price, fxRate)
  }

  total(monthIndex: number): number {
    return this.cash + sumOf([...this.positions.keys()], (security) => this.valueOf(security, monthIndex))
  }

  transfer(type: keyof typeof TRANSFER_LINES, date: string, size: number): void {
    this.movements[TRANSFER_LINES[type]] += size
    const amount = type === 'CONTRIBUTION' ? size : -size
    this.book({
      type,
      tradeDate: date,
      settlementDate: date,
      instrumentId: null,
      quantity: null,
      price: null,
      fxRate: 1,
      costs: 0,
      amount,
    })
  }

  receiveIncome(security: Security, date: string, { income, fxRate }: Quote): void {
    const quantity = this.quantityOf(security)
    if (quantity === 0 || income === 0) return
    const type = security.bond ? 'INTEREST' : isCreditFund(security) ? 'DISTRIBUTION' : 'DIVIDEND'
    const amount = marketValue(quantity, income, fxRate)
    this.movements.income += amount
    this.book({
      type,
      tradeDate: date,
      settlementDate: date,
      instrumentId: security.id,
      quantity,
      price: income,
      fxRate,
      costs: 0,
      amount,
    })
  }

  trade({ security, quantity, price, fxRate, costs, tradeDate, settlementDate }: Order): void {
    const position = this.positions.get(security) ?? {
      quantity: 0,
      localCost: 0,
      cost: 0,
      priceGain: 0,
      currencyGain: 0,
    }
    this.positions.set(security, position)
    const size = Math.abs(quantity)
    const value = marketValue(size, price, fxRate)
    if (quantity > 0) {
      position.localCost += size * price
      position.cost += value
    } else {
      const localCost = Math.round((position.localCost * size) / position.quantity)
      const cost = Math.round((position.cost * size) / position.quantity)
      const costAtTodaysRate = Math.round(localCost * fxRate)
      this.movements.realised += value - costAtTodaysRate
      this.movements.currencyResult += costAtTodaysRate - cost
      position.localCost -= localCost
      position.cost -= cost
    }
    position.quantity += quantity
    this.movements.tradingCosts += costs
    const amount = (quantity > 0 ? -value : value) - costs
    this.book({
      type: tradeType(security, quantity),
      tradeDate,
      settlementDate,
      instrumentId: security.id,
      quantity: size,
      price,
      fxRate,
      costs,
      amount,
    })
  }

  close(monthIndex: number): Close {
    for (const [security, position] of this.positions) {
      const costAtTodaysRate = Math.round(position.localCost * at(security.quotes, monthIndex).fxRate)
      const priceGain = this.valueOf(security, monthIndex) - costAtTodaysRate
      const currencyGain = costAtTodaysRate - position.cost
      this.movements.unrealised += priceGain - position.priceGain
      this.movements.currencyResult += currencyGain - position.currencyGain
      position.priceGain = priceGain
      position.currencyGain = currencyGain
    }
    const close = { opening: this.opening, ...this.movements, closing: this.total(monthIndex) }
    this.opening = close.closing
    this.movements = noMovements()
    return close
  }

  private book(entry: Entry): void {
    this.cash += entry.amount
    this.entries.push(entry)
  }
}

export function isCreditFund({ assetClass }: Security): boolean {
  return assetClass === 'Alternative credit'
}

function tradeType(security: Security, quantity: number): TransactionType {
  if (isCreditFund(security)) return quantity > 0 ? 'CAPITAL_CALL' : 'REPAYMENT'
  return quantity > 0 ? 'BUY' : 'SELL'
}
