import type { LedgerMonth } from '~db/schema/portfolio'
import { sumOf } from '~db/domain/valuation'
import { at, between, type MarketMonth, noise, roundTo } from './economy'
import { buildPortfolio, type Desk, enterSwaps, rebalance, targetValues } from './rebalancing'
import type { Security } from './securities'

export type ClosedMonth = Omit<LedgerMonth, 'accountId' | 'liabilities'>

/** What one unit gained in a month, in euro cents, income included. */
function unitResult({ quotes }: Security, monthIndex: number): number {
  const [before, now] = [at(quotes, monthIndex - 1), at(quotes, monthIndex)]
  return (now.price + now.income) * now.fxRate - before.price * before.fxRate
}

/** The policy mix with the account's swaps, less what the managers add to their markets, which is a little on average. */
function benchmarkReturn(desk: Desk, monthIndex: number): number {
  const { faker, books, mandate } = desk
  const policyResult = sumOf(targetValues(desk, monthIndex - 1), ({ security, value }) => {
    const { price, fxRate } = at(security.quotes, monthIndex - 1)
    return (value / (price * fxRate)) * unitResult(security, monthIndex)
  })
  const swapResult = sumOf(mandate.swaps, (swap) => books.quantityOf(swap) * unitResult(swap, monthIndex))
  return roundTo((policyResult + swapResult) / books.total(monthIndex - 1) - 0.0004 - noise(faker, 0.0014), 6)
}

/** Money enters and leaves only on a month's first business day, so monthly returns are exactly time-weighted. */
function moveMoney({ faker, books, mandate }: Desk, { index, businessDays }: MarketMonth, isFirst: boolean): void {
  const date = at(businessDays, 0)
  if (isFirst) return books.transfer('CONTRIBUTION', date, mandate.firstDeposit)
  const total = books.total(index - 1)
  const inThousands = (part: number): number => Math.round((total * part) / 100_000) * 100_000
  books.transfer('CONTRIBUTION', date, inThousands(between(faker, 0.0022, 0.0028)))
  books.transfer('WITHDRAWAL', date, inThousands(between(faker, 0.0019, 0.0023)))
}

/** Runs an account through its months. */
export function runMandate(desk: Desk, economy: MarketMonth[]): ClosedMonth[] {
  const { books, mandate } = desk
  const held = [...mandate.picks.map(({ security }) => security), ...mandate.swaps]
  return economy.slice(-mandate.months).map((market, age) => {
    const { month, index, businessDays } = market
    moveMoney(desk, market, age === 0)
    enterSwaps(desk, market)
    if (age === 0) buildPortfolio(desk, market)
    const benchmark = benchmarkReturn(desk, index)
    for (const security of held) {
      books.receiveIncome(security, at(businessDays, 3 + (security.id % 7)), at(security.quotes, index))
    }
    rebalance(desk, market)
    books.transfer('FEE', at(businessDays, -1), Math.round((books.total(index) * mandate.annualFee) / 12))
    return { month, ...books.close(index), benchmarkReturn: benchmark }
  })
}
