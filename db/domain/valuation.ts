// The arithmetic that the seeds and the fake must share for their figures to agree to the cent.

/** The face value of one unit of a bond or a swap, in cents. */
export const UNIT_FACE_VALUE = 10_000

export interface BondTerms {
  coupon: number
  /** `YYYY-MM`. The coupon is paid in this month of every year. */
  maturity: string
}

export interface CashFlow {
  years: number
  amount: number
}

export function sumOf<Item>(items: readonly Item[], value: (item: Item) => number): number {
  return items.reduce((total, item) => total + value(item), 0)
}

export function monthsBetween(from: string, to: string): number {
  const serial = (month: string): number => Number(month.slice(0, 4)) * 12 + Number(month.slice(5, 7))
  return serial(to) - serial(from)
}

export function marketValue(quantity: number, price: number, fxRate: number): number {
  return Math.round(quantity * price * fxRate)
}

/** What one unit still pays after the end of a month. */
export function bondCashFlows({ coupon, maturity }: BondTerms, month: string): CashFlow[] {
  const monthsLeft = monthsBetween(month, maturity)
  const flows: CashFlow[] = []
  for (let months = monthsLeft; months > 0; months -= 12) {
    flows.push({ years: months / 12, amount: UNIT_FACE_VALUE * (months === monthsLeft ? 1 + coupon : coupon) })
  }
  return flows
}

/** A year's benefits are taken to be paid in its middle. */
export function benefitCashFlows(benefits: readonly number[]): CashFlow[] {
  return benefits.map((amount, year) => ({ years: year + 0.5, amount }))
}

export function presentValue(flows: readonly CashFlow[], rate: number): number {
  const force = Math.log1p(rate)
  return sumOf(flows, ({ years, amount }) => amount * Math.exp(-force * years))
}
