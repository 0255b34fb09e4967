import type { LedgerMonth } from '~db/schema/portfolio'
import { marketValue, sumOf } from '~db/domain/valuation'
import { at } from './economy'
import {
  type Entry,
  incomeEntry,
  isPurchase,
  isSale,
  isTransfer,
  type Order,
  tradeEntry,
  transferEntry,
  type TransferType,
} from './entries'
import type { Quote, Tradable } from './securities'

export type Close = Omit<LedgerMonth, 'accountId' | 'month' | 'benchmarkReturn' | 'liabilities'>
type Movements = Omit<Close, 'opening' | 'closing'>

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
  private readonly positions = new Map<Tradable, Position>()
  private movements = noMovements()
  private opening = 0

  quantityOf(security: Tradable): number {
    return this.positions.get(security)?.quantity ?? 0
  }

  valueOf(security: Tradable, monthIndex: number): number {
    const { price, fxRate } = at(security.quotes, monthIndex)
    return marketValue(this.quantityOf(security), price, fxRate)
  }

  total(monthIndex: number): number {
    return this.cash + sumOf([...this.positions.keys()], (security) => this.valueOf(security, monthIndex))
  }

  transfer(type: TransferType, date: string, size: number): void {
    this.post(transferEntry(type, date, size))
  }

  receiveIncome(security: Tradable, date: string, { income, fxRate }: Quote): void {
    const quantity = this.quantityOf(security)
    if (quantity !== 0 && income !== 0) this.post(incomeEntry(security, date, quantity, income, fxRate), security)
  }

  trade(order: Order): void {
    this.post(tradeEntry(order), order.security)
  }

  /** `security` is the one that the entry names. */
  post(entry: Entry, security?: Tradable): void {
    const { type, amount } = entry
    if (isTransfer(type)) this.movements[TRANSFER_LINES[type]] += type === 'CONTRIBUTION' ? amount : -amount
    else if (security && (isPurchase(type) || isSale(type))) this.move(security, entry)
    else this.movements.income += amount
    this.cash += amount
    this.entries.push(entry)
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

  private move(security: Tradable, { type, fxRate, costs, ...entry }: Entry): void {
    const position = this.positions.get(security) ?? {
      quantity: 0,
      localCost: 0,
      cost: 0,
      priceGain: 0,
      currencyGain: 0,
    }
    this.positions.set(security, position)
    const [size, price] = [entry.quantity ?? 0, entry.price ?? 0]
    const value = marketValue(size, price, fxRate)
    if (isPurchase(type)) {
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
    position.quantity += isPurchase(type) ? size : -size
    this.movements.tradingCosts += costs
  }
}
