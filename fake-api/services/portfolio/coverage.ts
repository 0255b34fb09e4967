import type { coverage } from '~contract/portfolio/funding'
import type { Full } from '~contract/read'
import { sumOf } from '~db/domain/valuation'
import { basisOf, closedMonths, type OpenLedger } from './ledger'

const POLICY_MONTHS = 12

export function coverageOf(ledger: OpenLedger, to: string): Full<typeof coverage> | null {
  if (!ledger.funding) return null
  const ratios = closedMonths(ledger, to).flatMap(({ month, closing: assets, liabilities }) =>
    liabilities ? { month, assets, liabilities, currentRatio: assets / liabilities } : [],
  )
  const months = ratios.map((row, index) => {
    const lastYear = ratios.slice(Math.max(0, index + 1 - POLICY_MONTHS), index + 1)
    const mean = sumOf(lastYear, ({ currentRatio }) => currentRatio) / POLICY_MONTHS
    return { ...row, policyRatio: lastYear.length === POLICY_MONTHS ? mean : null }
  })
  const latest = months.at(-1)
  const { minimumRatio, requiredRatio } = ledger.funding
  return latest ? { ...basisOf(ledger, to), minimumRatio, requiredRatio, latest, months } : null
}
