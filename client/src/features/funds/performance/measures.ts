import type { Statistics } from '~shared/statistics'

export interface Measure {
  label: string
  key: keyof Statistics
  /** A ratio has none. */
  unit?: 'percent'
  signed?: boolean
}

export const RETURN_MEASURES: Measure[] = [
  { label: 'Cumulative', key: 'cumulative', unit: 'percent', signed: true },
  { label: 'Annualised', key: 'annualised', unit: 'percent', signed: true },
]

export const RISK_MEASURES: Measure[] = [
  { label: 'Volatility', key: 'volatility', unit: 'percent' },
  { label: 'Tracking error', key: 'trackingError', unit: 'percent' },
  { label: 'Sharpe ratio', key: 'sharpeRatio' },
  { label: 'Information ratio', key: 'informationRatio' },
  { label: 'Worst 3M', key: 'worst3M', unit: 'percent', signed: true },
  { label: 'Worst 12M', key: 'worst12M', unit: 'percent', signed: true },
]
