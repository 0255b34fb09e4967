import type { Faker } from '@faker-js/faker'
import type { Instrument } from '~db/schema/portfolio'
import { bondCashFlows, monthsBetween, presentValue, UNIT_FACE_VALUE } from '~db/domain/valuation'
import { withCheckDigit } from '../isin'
import { type BondListing, BONDS, type Listing, type PoolListing, POOLS } from './catalogue'
import { at, between, HISTORY_MONTHS, type MarketMonth, noise, roundTo } from './economy'

/** One unit at a month's end, and what it paid during that month. */
export interface Quote {
  price: number
  income: number
  fxRate: number
}

export interface Security extends Omit<Instrument, 'prices' | 'searchText'> {
  /** By the index of the market month, as is `availableFrom`. */
  quotes: Quote[]
  availableFrom: number
}

/** What bookkeeping needs of a security, all of which is stored. */
export interface Tradable extends Pick<Instrument, 'id' | 'isin' | 'assetClass' | 'bond' | 'counterparty'> {
  quotes: Omit<Quote, 'income'>[]
}

type Priced = Omit<Security, 'id' | 'isin' | 'assetClass' | 'availableFrom'>

/** Prices include accrued interest. A swap is its fixed leg less a floating leg that is at par on each payment date. */
function priceBond(faker: Faker, economy: MarketMonth[], listing: BondListing): Priced {
  const { coupon, spread, counterparty = null, impact = null } = listing
  const year = Number(at(economy, -1).month.slice(0, 4)) + listing.yearsLeft
  const bond = { coupon, maturity: `${year}-${String(faker.number.int({ min: 1, max: 12 })).padStart(2, '0')}` }
  const yieldIn = ({ discountRate, creditStress }: MarketMonth): number =>
    roundTo(discountRate + spread * creditStress, 5)
  const quotes = economy.map((market) => {
    const monthsSincePayment = (12 - (monthsBetween(market.month, bond.maturity) % 12)) % 12
    const floatingLeg = counterparty ? UNIT_FACE_VALUE * (1 + market.discountRate) ** (monthsSincePayment / 12) : 0
    const interest = UNIT_FACE_VALUE * (counterparty ? coupon - market.discountRate : coupon)
    return {
      price: Math.round(presentValue(bondCashFlows(bond, market.month), yieldIn(market)) - floatingLeg),
      income: monthsSincePayment === 0 ? Math.round(interest) : 0,
      fxRate: 1,
    }
  })
  const name = `${listing.name} ${roundTo(coupon * 100, 3)}% ${year}${counterparty ? `, ${counterparty}` : ''}`
  return { name, currency: 'EUR', quotes, yield: yieldIn(at(economy, -1)), bond, counterparty, impact, rating: null }
}

/** Pays twice a year. A credit fund earns its payout; the others earn what the equity market gives them. */
function pricePool(faker: Faker, economy: MarketMonth[], listing: PoolListing): Priced {
  const { name, currency, beta, ownRisk, payout, rating = null } = listing
  const paymentPhase = faker.number.int(5)
  const carry = rating ? (payout * 0.75) / 12 : 0
  let price = rating ? UNIT_FACE_VALUE : Math.round(between(faker, 4000, 16_000))
  const quotes = economy.map(({ index, equityReturn, fxRates }) => {
    const income = index % 6 === paymentPhase ? Math.round((price * payout) / 2) : 0
    price = Math.round(price * (1 + carry + beta * equityReturn + noise(faker, ownRisk))) - income
    return { price, income, fxRate: fxRates[currency] ?? 1 }
  })
  return { name, currency, quotes, yield: rating ? payout : null, bond: null, counterparty: null, impact: null, rating }
}

export function priceSecurities(faker: Faker, economy: MarketMonth[]): Security[] {
  const priced: [Listing, Priced][] = [
    ...BONDS.map((listing): [Listing, Priced] => [listing, priceBond(faker, economy, listing)]),
    ...POOLS.map((listing): [Listing, Priced] => [listing, pricePool(faker, economy, listing)]),
  ]
  return priced.map(([{ country, assetClass, monthsOld = HISTORY_MONTHS }, security], index) => ({
    ...security,
    id: index + 1,
    isin: withCheckDigit(`${country}${faker.string.numeric(7)}${String(index).padStart(2, '0')}`),
    assetClass,
    availableFrom: HISTORY_MONTHS - monthsOld,
  }))
}
