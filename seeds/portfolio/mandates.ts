import type { Faker } from '@faker-js/faker'
import { ASSET_CLASSES, type AssetClass } from '~contract/portfolio/common'
import type { Account } from '~db/schema/people'
import type { PolicyLine } from '~db/schema/portfolio'
import { ACCOUNT_IDS } from '../personas'
import { between, HISTORY_MONTHS, roundTo } from './economy'
import type { Security } from './securities'

export interface Mandate {
  months: number
  firstDeposit: number
  annualFee: number
  policy: PolicyLine[]
  /** Each security that it buys, with its relative size within its class. */
  picks: { security: Security; size: number }[]
  swaps: Security[]
  /** The face value of each swap, as a part of the account's value on the day that it is entered. */
  swapSize: number
  hasLiabilities: boolean
  /** Ends with a breach, unsettled trades and a margin call, whatever the seed. */
  isShowcase: boolean
}

interface Style {
  targets: Partial<Record<AssetClass, number>>
  millions: [number, number]
  swapSize: number
}

// prettier-ignore
const SHOWCASE: Style = { millions: [1700, 2100], swapSize: 0.05,
  targets: { 'Liability matching': 0.32, 'Corporate bonds': 0.14, 'Impact bonds': 0.08, Equities: 0.29, 'Real estate': 0.07, 'Alternative credit': 0.07, Cash: 0.03 } }

// prettier-ignore
const STYLES: Record<string, Style | undefined> = {
  'Pension fund': { millions: [400, 1600], swapSize: 0.045,
    targets: { 'Liability matching': 0.38, 'Corporate bonds': 0.19, Equities: 0.32, 'Real estate': 0.08, Cash: 0.03 } },
  Insurer: { millions: [500, 2000], swapSize: 0.025,
    targets: { 'Liability matching': 0.42, 'Corporate bonds': 0.3, Equities: 0.13, 'Alternative credit': 0.12, Cash: 0.03 } },
  Foundation: { millions: [60, 300], swapSize: 0,
    targets: { 'Corporate bonds': 0.2, 'Impact bonds': 0.25, Equities: 0.42, 'Real estate': 0.1, Cash: 0.03 } },
}

function policyOf({ targets }: Style): PolicyLine[] {
  return ASSET_CLASSES.flatMap((assetClass) => {
    const target = targets[assetClass]
    if (target === undefined) return []
    const band = target > 0.25 ? 0.04 : 0.03
    return { assetClass, target, lower: roundTo(target - band, 2), upper: roundTo(target + band, 2) }
  })
}

/** Undefined for an account that has no portfolio with us: a fund selector, or one still being onboarded. */
export function mandateFor(faker: Faker, account: Account, securities: Security[]): Mandate | undefined {
  const isShowcase = account.id === ACCOUNT_IDS.pension
  const style = isShowcase ? SHOWCASE : STYLES[account.accountType]
  if (!style || account.id === ACCOUNT_IDS.insurer) return undefined
  const hasPersona = Object.values<string>(ACCOUNT_IDS).includes(account.id)
  return {
    // Every sandbox copies the database, so the accounts that no persona opens have short histories.
    months: isShowcase ? HISTORY_MONTHS : faker.number.int(hasPersona ? { min: 62, max: 84 } : { min: 8, max: 30 }),
    firstDeposit: Math.round(between(faker, ...style.millions)) * 100_000_000,
    annualFee: between(faker, 0.0018, 0.0032),
    policy: policyOf(style),
    picks: securities
      .filter(({ assetClass, counterparty }) => assetClass in style.targets && !counterparty)
      .map((security) => ({ security, size: between(faker, 0.7, 1.3) })),
    swaps: securities.filter(({ counterparty }) => counterparty && style.swapSize > 0),
    swapSize: style.swapSize,
    hasLiabilities: account.accountType === 'Pension fund',
    isShowcase,
  }
}
