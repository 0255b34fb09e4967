import type { Faker } from '@faker-js/faker'
import type { PolicyLine } from '~db/schema/portfolio'
import { sumOf, UNIT_FACE_VALUE } from '~db/domain/valuation'
import type { Books } from './books'
import { at, HISTORY_MONTHS, type MarketMonth, noise } from './economy'
import { isCreditFund, order } from './entries'
import type { Mandate } from './mandates'
import type { Security } from './securities'

const TRADES_PER_MONTH = 5
const LOT = 100
const CASH_FLOOR = 0.012
/** Over its last months the showcase lets equities run this far past their target, which is beyond the bandwidth. */
const OVERWEIGHT = { months: 8, weight: 0.054 }

export interface Desk {
  faker: Faker
  books: Books
  mandate: Mandate
}

/** What each security should be worth. Swaps count towards their class, so bonds make up for what is owed on them. */
export function targetValues(
  { books, mandate }: Desk,
  monthIndex: number,
  policy: PolicyLine[] = mandate.policy,
): { security: Security; value: number }[] {
  const total = books.total(monthIndex)
  return policy.flatMap(({ assetClass, target }) => {
    const swaps = mandate.swaps.filter((swap) => swap.assetClass === assetClass)
    const room = target * total - sumOf(swaps, (swap) => books.valueOf(swap, monthIndex))
    const picks = mandate.picks.filter(
      ({ security }) => security.assetClass === assetClass && security.availableFrom <= monthIndex,
    )
    const sizes = sumOf(picks, ({ size }) => size)
    return picks.map(({ security, size }) => ({ security, value: (room * size) / sizes }))
  })
}

function tiltedPolicy({ policy, isShowcase }: Mandate, monthIndex: number): PolicyLine[] {
  const progress = 1 - (HISTORY_MONTHS - monthIndex) / OVERWEIGHT.months
  if (!isShowcase || progress <= 0) return policy
  const shares: Record<string, number> = {
    Equities: 1,
    'Liability matching': -0.45,
    'Corporate bonds': -0.25,
    'Impact bonds': -0.15,
    'Real estate': -0.15,
  }
  return policy.map((line) => ({
    ...line,
    target: line.target + (shares[line.assetClass] ?? 0) * progress * OVERWEIGHT.weight,
  }))
}

const inLots = (units: number): number => Math.trunc(units / LOT) * LOT

/** Enters the swaps that the account may hold and does not yet, at the close of the month before. */
export function enterSwaps({ books, mandate }: Desk, { index, businessDays }: MarketMonth): void {
  for (const swap of mandate.swaps) {
    if (swap.availableFrom >= index || books.quantityOf(swap) > 0) continue
    const quantity = inLots((books.total(index - 1) * mandate.swapSize) / UNIT_FACE_VALUE)
    books.trade(order(swap, quantity, at(swap.quotes, index - 1).price, 1, at(businessDays, 0)))
  }
}

/** Invests the first deposit on the day that it arrives. */
export function buildPortfolio(desk: Desk, { index, businessDays }: MarketMonth): void {
  for (const { security, value } of targetValues(desk, index - 1)) {
    const { price, fxRate } = at(security.quotes, index - 1)
    desk.books.trade(order(security, inLots(value / (price * fxRate)), price, fxRate, at(businessDays, 0)))
  }
}

/** Late in the month, closes the widest gaps to the targets: sales first, then purchases as far as cash allows. */
export function rebalance(desk: Desk, { index, businessDays }: MarketMonth): void {
  const { faker, books, mandate } = desk
  const isFinale = mandate.isShowcase && index === HISTORY_MONTHS
  const floor = books.total(index) * CASH_FLOOR
  const gaps = targetValues(desk, index, tiltedPolicy(mandate, index))
    .map(({ security, value }) => ({ security, gap: value - books.valueOf(security, index) }))
    .sort((a, b) => Math.abs(b.gap) - Math.abs(a.gap))
    .slice(0, isFinale ? undefined : TRADES_PER_MONTH)
    .sort((a, b) => a.gap - b.gap)
  gaps.forEach(({ security, gap }, position) => {
    const { price: close, fxRate } = at(security.quotes, index)
    const price = isCreditFund(security) ? close : Math.round(close * (1 + noise(faker, security.bond ? 0.002 : 0.006)))
    const quantity = inLots(Math.min(gap, Math.max(0, books.cash - floor)) / (price * fxRate))
    // The finale has trades on the last day, which settle after the close.
    const daysFromEnd = isFinale ? (position % 5 === 0 ? 1 : 3 + (position % 6)) : faker.number.int({ min: 1, max: 8 })
    if (quantity !== 0) books.trade(order(security, quantity, price, fxRate, at(businessDays, -daysFromEnd)))
  })
}
