import type { Faker } from '@faker-js/faker'
import { withCheckDigit } from '../isin'
import { type Strategy, STRATEGIES } from './strategies'

export interface ShareClassTerms {
  shareClass: string
  currency: string
  /** Units of the currency for one euro. Classes outside the euro are hedged. */
  exchangeRate: number
  feeMultiple: number
  distributesIncome: boolean
  issuePrice: number
}

const EURO = { currency: 'EUR', exchangeRate: 1, distributesIncome: false }
// prettier-ignore
export const TERMS: ShareClassTerms[] = [
  { ...EURO, shareClass: 'I', feeMultiple: 1, issuePrice: 5000 },
  { ...EURO, shareClass: 'N', feeMultiple: 1.25, issuePrice: 250 },
  { ...EURO, shareClass: 'D', feeMultiple: 1.5, issuePrice: 100, distributesIncome: true },
  { ...EURO, shareClass: 'P', feeMultiple: 2.2, issuePrice: 100 },
  { shareClass: 'IH', feeMultiple: 1.1, issuePrice: 5000, currency: 'USD', exchangeRate: 1.1, distributesIncome: false },
]
const CLASSES_PER_FUND = [4, 5, 3, 4]

const THEMES = [
  { prefix: '', article: 6 },
  { prefix: 'Sustainable', article: 8 },
  { prefix: 'Climate Transition', article: 9 },
] as const
const STYLES = ['', 'Select', 'Opportunities', 'Core', 'Income', 'Enhanced', 'Focus', 'Dynamic']

/** A fund of the range, before it has any figures. */
export interface FundPlan {
  index: number
  fundName: string
  strategy: Strategy
  article: 6 | 8 | 9
  /** Complete months since its launch. */
  ageInMonths: number
  classes: (ShareClassTerms & { isin: string })[]
}

/** Names and ISINs follow from a fund's place in the range, so they are the same in every profile and for every seed. */
export function isinOf(fundIndex: number, classIndex = 0): string {
  return withCheckDigit(`LU9${10_000_000 + fundIndex * 104_729 + classIndex * 17}`)
}

const TWO_YEAR_OLD_FUND = STRATEGIES.length + 1
export const YOUNG_FUND = 2 * STRATEGIES.length
const FIXED_AGES: Record<number, number> = { [STRATEGIES.length]: 96, [TWO_YEAR_OLD_FUND]: 30, [YOUNG_FUND]: 7 }

function planFund(faker: Faker, index: number, classCount: number): FundPlan {
  const strategy = STRATEGIES[index % STRATEGIES.length] as Strategy
  const variant = Math.floor(index / STRATEGIES.length)
  const { prefix, article } = THEMES[variant % THEMES.length] ?? THEMES[0]
  const style = STYLES[Math.floor(variant / THEMES.length)]
  return {
    index,
    fundName: [prefix, strategy.name, style, 'Fund'].filter(Boolean).join(' '),
    strategy,
    article,
    ageInMonths: FIXED_AGES[index] ?? faker.number.int(variant === 0 ? { min: 125, max: 260 } : { min: 14, max: 150 }),
    classes: TERMS.slice(0, classCount).map((terms, classIndex) => ({ ...terms, isin: isinOf(index, classIndex) })),
  }
}

export function planRange(faker: Faker, shareClassCount: number): FundPlan[] {
  const plans: FundPlan[] = []
  for (let left = shareClassCount; left > 0;) {
    const classCount = Math.min(left, CLASSES_PER_FUND[plans.length % CLASSES_PER_FUND.length] ?? 1)
    plans.push(planFund(faker, plans.length, classCount))
    left -= classCount
  }
  return plans
}
