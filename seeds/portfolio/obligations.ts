import type { CollateralAgreement, Funding, Ledger } from '~db/schema/portfolio'
import { benefitCashFlows, presentValue, sumOf } from '~db/domain/valuation'
import { at, between, HISTORY_MONTHS, type MarketMonth, roundTo } from './economy'
import { isCreditFund } from './entries'
import type { ClosedMonth } from './history'
import type { Desk } from './rebalancing'

const MILLION = 100_000_000
const ANNUAL_INDEXATION = 0.012

/** Benefits rise for some fifteen years as members retire, and then run off. */
const BENEFIT_PROFILE = Array.from({ length: 60 }, (_, year) => Math.exp(-(((year - 14) / 23) ** 2)))

/** Values the same profile at each month's rate, on a scale that grows with interest, indexation and net new pensions. */
export function projectLiabilities(
  { faker }: Desk,
  economy: MarketMonth[],
  months: ClosedMonth[],
): { funding: Funding; liabilities: number[] } {
  const profile = benefitCashFlows(BENEFIT_PROFILE)
  const markets = economy.slice(-months.length)
  let scale = 1
  const path = months.map(({ opening, inflows, outflows }, index) => {
    const { discountRate } = at(markets, index)
    if (opening > 0) scale *= 1 + (discountRate + ANNUAL_INDEXATION) / 12 + (inflows - outflows) / opening
    return scale * presentValue(profile, discountRate)
  })
  const toCents = at(months, -1).closing / between(faker, 1.17, 1.26) / at(path, -1)
  const { discountRate } = at(markets, -1)
  const benefits = BENEFIT_PROFILE.map((share) => Math.round(share * scale * toCents))
  const latest = presentValue(benefitCashFlows(benefits), discountRate)
  return {
    funding: {
      minimumRatio: roundTo(between(faker, 1.041, 1.043), 3),
      requiredRatio: roundTo(between(faker, 1.13, 1.17), 3),
      discountRate,
      benefits,
    },
    liabilities: [...path.slice(0, -1).map((value) => value * toCents), latest].map(Math.round),
  }
}

/** For each counterparty in turn, the shortfall in minimum transfers: covered, just short of a call, and covered. */
const SHORTFALLS = [-1.5, 0.5, -0.7, -1]

export function agreeCollateral({ faker, books, mandate }: Desk): CollateralAgreement[] {
  const eligible = mandate.picks.filter(({ security }) => security.assetClass === 'Liability matching')
  const hasCall = mandate.isShowcase || faker.datatype.boolean(0.2)
  const minimumTransfer = mandate.isShowcase ? MILLION / 2 : MILLION / 10
  return mandate.swaps.flatMap((swap, index) => {
    if (!swap.counterparty) return []
    const threshold = minimumTransfer * at([4, 2, 5, 0], index)
    const required = Math.max(0, -books.valueOf(swap, HISTORY_MONTHS) - threshold)
    const shortfall = minimumTransfer * (hasCall && index === 0 ? between(faker, 3, 6) : at(SHORTFALLS, index))
    const posted = required > 0 ? Math.max(0, required - shortfall) : 0
    const cash = Math.floor(posted / MILLION) * (MILLION / 10)
    const { security } = at(eligible, index)
    const haircut = at([0.04, 0.05, 0.03, 0.04], index)
    const quantity = Math.round((posted - cash) / (1 - haircut) / at(security.quotes, -1).price / 100) * 100
    const bonds = quantity > 0 ? [{ instrumentId: security.id, quantity, haircut }] : []
    return { counterparty: swap.counterparty, threshold, minimumTransfer, cash, bonds }
  })
}

/** The younger the fund, the more of its commitment is still to be called. */
export function commitToFunds({ books, mandate }: Desk): Ledger['commitments'] {
  return mandate.picks
    .filter(({ security }) => isCreditFund(security) && books.quantityOf(security) > 0)
    .map(({ security: { id, availableFrom } }) => {
      const calls = books.entries.filter(({ instrumentId, type }) => instrumentId === id && type === 'CAPITAL_CALL')
      const planned = -sumOf(calls, ({ amount }) => amount) * (1.02 + (0.6 * availableFrom) / HISTORY_MONTHS)
      return { instrumentId: id, amount: Math.ceil(planned / MILLION) * MILLION }
    })
}
