import type { Allocation } from '~contract/portfolio/asset-mix'
import type { MonthRange, Period } from '~contract/portfolio/common'
import type { TransactionType } from '~contract/portfolio/transactions'
import { formatMoney, formatMonth, formatNumber, formatPercent, MISSING } from '~portal/lib/format'

/** The title of the empty state, for an account that has nothing of the kind. */
export const NOTHING = {
  ledger: 'No portfolio figures yet',
  liabilities: 'No liabilities on record',
  collateral: 'No collateral agreements',
  credit: 'No alternative credit holdings',
  impact: 'No impact bond holdings',
}

export const PERIOD_NAMES: Record<Period, string> = {
  '1M': '1 month',
  '3M': '3 months',
  YTD: 'Year to date',
  '1Y': '1 year',
  '3Y': '3 years',
  '5Y': '5 years',
  ALL: 'Since inception',
}

export const TYPE_NAMES: Record<TransactionType, string> = {
  BUY: 'Purchase',
  SELL: 'Sale',
  DIVIDEND: 'Dividend',
  INTEREST: 'Interest',
  CAPITAL_CALL: 'Capital call',
  REPAYMENT: 'Repayment',
  DISTRIBUTION: 'Distribution',
  CONTRIBUTION: 'Contribution',
  WITHDRAWAL: 'Withdrawal',
  FEE: 'Fee',
}

export const NOT_KEPT = 'Not kept for past months'

export const UNITS_NOTE = 'One unit of a bond or a swap is 100 of face value, and its price includes accrued interest.'

export type Months = Record<keyof MonthRange, string | null>

export function formatRange({ from, to }: Months): string {
  return from === to ? formatMonth(to) : `${formatMonth(from)} to ${formatMonth(to)}`
}

export const wholePercent = (fraction: number | null): string => formatPercent(fraction, { decimals: 0 })

/** An amount as a headline gives it, in millions or billions. */
export function roughly(currency: string): (amount: number | null) => string {
  return (amount) => formatMoney(amount, currency, { compact: true })
}

export function describeBreach({ assetClass, weight, breach, lower, upper }: Allocation): string {
  // '33.0%, above 33%' would read as a mistake.
  const isNearLimit = [lower, upper].some((limit) => formatPercent(limit) === formatPercent(weight))
  return `${assetClass}: ${formatPercent(weight, { decimals: isNearLimit ? 2 : 1 })}, ${breach ?? 'outside'} the bandwidth of ${wholePercent(lower)} to ${wholePercent(upper)}.`
}

export function describeCall({ name, call }: { name: string; call: number | null }, currency: string): string {
  return `${name} calls for ${formatMoney(call, currency, { decimals: 0 })} of collateral.`
}

export const formatMultiple = (multiple: number | null): string =>
  multiple === null ? MISSING : `${formatNumber(multiple, { decimals: 2 })}×`
