import * as z from 'zod'
import { month, type ReportBasis } from '~contract/portfolio/common'
import { lastDayOfMonth } from '~shared/months'
import { useAccount } from '~portal/domain/accounts/account'
import { formatDate } from '~portal/lib/format'
import { useUrlState } from '~portal/lib/use-url-state'
import { monthOf } from './months'

const view = z.object({ asOf: z.string().trim().optional() })

/** `2026-9`, `2026/09` and the month's last day all name the month. */
function readMonth(text: string): string | undefined {
  const [, year, number = '', day] = /^(\d{4})[-/.](\d\d?)(?:[-/.](\d\d))?$/.exec(text) ?? []
  const named = month.safeParse(`${year}-${number.padStart(2, '0')}`).data
  return named && (!day || lastDayOfMonth(named).endsWith(day)) ? named : undefined
}

interface AsOf {
  /** Undefined for the latest. */
  asOf: string | undefined
  /** What the address has instead of a month. */
  unreadable: string | undefined
  setAsOf: (month: string | undefined) => void
}

/** The month at whose end every portfolio page stands. It is `?asOf=` in the address. */
export function useAsOf(): AsOf {
  const [{ asOf: text }, update] = useUrlState(view)
  const asOf = text ? readMonth(text) : undefined
  return { asOf, unreadable: asOf ? undefined : text, setAsOf: (asOf) => update({ asOf }) }
}

/** The request for the account's report at that month's end. */
export function useMonthEndRequest(): { query: { clientId: string; month: string | undefined } } {
  return { query: { clientId: useAccount().id, month: useAsOf().asOf } }
}

/** Why a report cannot stand under this month, if it cannot. A host without a history answers with its latest. */
export function whyNotOf(month: string | undefined, report: ReportBasis): string | undefined {
  if (!month || monthOf(report) === month) return undefined
  return report.asOf
    ? `This report has no history for ${formatDate(lastDayOfMonth(month))}. Its figures are as of ${formatDate(report.asOf)}.`
    : 'This report does not say which date its figures are of.'
}
