import type { FundDocumentType } from '~contract/funds'
import { MONTHS_PER_YEAR } from '~shared/statistics'
import { addMonths } from './dates'

export const MONTHS_BETWEEN_EDITIONS: Record<FundDocumentType, number> = {
  'FACT SHEET': 1,
  'STRATEGY BRIEF': 3,
  'ANNUAL REPORT': 12,
  COMMENTARY: 1,
  PROSPECTUS: 6,
  KIID: 6,
  PRIIPSKID: 6,
  PCR: 12,
  PCD: 6,
  WD: 6,
  PD: 12,
}

/** Yearly documents appear in April, and the others' cycles pass through it. */
const REPORTING_MONTH = 4

export function latestEditionDate(type: FundDocumentType, today: string): string {
  const monthsSince = (Number(today.slice(5, 7)) + MONTHS_PER_YEAR - REPORTING_MONTH) % MONTHS_BETWEEN_EDITIONS[type]
  return `${addMonths(today, -monthsSince)}-01`
}
