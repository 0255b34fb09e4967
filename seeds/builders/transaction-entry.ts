// Completes one made transaction from what was given and what the account holds.
import type { Faker } from '@faker-js/faker'
import type { TransactionType } from '~contract/portfolio/transactions'
import { at, between, noise } from '../portfolio/economy'
import {
  type Entry,
  incomeEntry,
  isCreditFund,
  isPurchase,
  isSale,
  isTransfer,
  order,
  tradeEntry,
  transferEntry,
  type TransferType,
  typesOf,
} from '../portfolio/entries'
import type { Tradable } from '../portfolio/securities'
import { DataError } from './context'
import type { Values } from './values'

type Given = Values['transaction']

/** What a transaction in one month can draw on. */
export interface Room {
  /** Of the securities' quotes. */
  index: number
  days: string[]
  /** The least of each security that is held from that month on. */
  holdings: Map<Tradable, number>
  /** The value of a usual transaction: so small that all of them together leave cash and holdings nearly as they are. */
  usualValue: number
  /** The part of a holding that one sale may take. */
  usualShare: number
}

// prettier-ignore
const MIX: TransactionType[] = ['BUY', 'SELL', 'BUY', 'SELL', 'CONTRIBUTION', 'BUY', 'SELL', 'BUY', 'SELL', 'WITHDRAWAL']

function typeOf(given: Given, named: Tradable | undefined, position: number): TransactionType {
  if (given.type) return given.type
  if (given.amount !== undefined) return given.amount < 0 ? 'WITHDRAWAL' : 'CONTRIBUTION'
  if (named) return typesOf(named).purchase
  const isTrade = [given.quantity, given.price, given.costs, given.settlementDate].some((value) => value !== undefined)
  return isTrade ? 'BUY' : at(MIX, position % MIX.length)
}

function refuseUnused(given: Given, fields: (keyof Given)[], reason: string): void {
  const field = fields.find((name) => given[name] !== undefined)
  if (field) throw new DataError(field, reason)
}

function transfer(faker: Faker, given: Given, type: TransferType, room: Room): Entry {
  refuseUnused(
    given,
    ['isin', 'quantity', 'price', 'costs', 'settlementDate'],
    `A ${type} has only an amount and a trade date`,
  )
  const { amount = Math.ceil(room.usualValue * between(faker, 0.5, 1.5)) } = given
  if (amount === 0 || (amount < 0 && type === 'CONTRIBUTION')) throw new DataError('amount', 'Expected more than 0')
  // As in the seeds, money moves at the start of a month, and the fee is charged at its end.
  return transferEntry(type, given.tradeDate ?? at(room.days, type === 'FEE' ? -1 : 0), Math.abs(amount))
}

function securityFor(faker: Faker, type: TransactionType, named: Tradable | undefined, room: Room): Tradable {
  const suits = (security: Tradable): boolean => Object.values(typesOf(security)).includes(type)
  const held = [...room.holdings].filter(([security, quantity]) => quantity > 0 && !security.counterparty)
  const candidates = held.map(([security]) => security).filter(suits)
  if (!named) {
    if (candidates.length === 0)
      throw new DataError('type', `The account holds nothing that has a ${type} on that date`)
    return faker.helpers.arrayElement(candidates)
  }
  if (named.counterparty) throw new DataError('isin', `${named.isin} is a swap, which the builder does not trade`)
  if (!suits(named)) throw new DataError('type', `${named.isin} takes ${Object.values(typesOf(named)).join(', ')}`)
  if (!candidates.includes(named) && (!isPurchase(type) || isCreditFund(named)))
    throw new DataError('isin', `The account does not hold ${named.isin} from that month on`)
  return named
}

/** `position` counts the transactions of one change. */
export function inventEntry(faker: Faker, given: Given, position: number, room: Room): Entry {
  const named = [...room.holdings.keys()].find(({ isin }) => isin === given.isin)
  if (given.isin !== undefined && !named) throw new DataError('isin', `There is no security ${given.isin}`)
  const type = typeOf(given, named, position)
  if (isTransfer(type)) return transfer(faker, given, type, room)

  refuseUnused(given, ['amount'], `The amount of a ${type} follows from its quantity and price. Give those instead.`)
  const security = securityFor(faker, type, named, room)
  const held = room.holdings.get(security) ?? 0
  const { price: close, fxRate } = at(security.quotes, room.index)
  const tradeDate = given.tradeDate ?? faker.helpers.arrayElement(room.days)
  const value = room.usualValue * between(faker, 0.5, 1.5)
  if (!isPurchase(type) && !isSale(type)) {
    refuseUnused(given, ['costs', 'settlementDate'], `A ${type} has no costs, and settles on its trade date`)
    const { price = Math.ceil(value / held), quantity = Math.min(held, Math.ceil(value / price)) } = given
    return incomeEntry(security, tradeDate, quantity, price, fxRate)
  }

  const { price = Math.round(close * (1 + noise(faker, 0.002))) } = given
  const affordable = value / (price * fxRate)
  const { quantity = Math.ceil(isSale(type) ? Math.min(affordable, held * room.usualShare) : affordable) } = given
  const usual = order(security, isSale(type) ? -quantity : quantity, price, fxRate, tradeDate)
  const { costs = usual.costs, settlementDate = usual.settlementDate } = given
  if (settlementDate < tradeDate) throw new DataError('settlementDate', `It lies before the trade date, ${tradeDate}`)
  return tradeEntry({ ...usual, costs, settlementDate })
}
