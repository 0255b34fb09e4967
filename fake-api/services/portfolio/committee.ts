import type { committeeSummary } from '~contract/portfolio/committee'
import type { Full } from '~contract/read'
import { assetMixOf } from './asset-mix'
import { collateralOf } from './collateral'
import { coverageOf } from './coverage'
import { hedgeOf } from './hedge'
import { basisOf, type OpenLedger } from './ledger'
import { performanceOf } from './performance'
import { valueAccount } from './positions'

export function committeeSummaryOf(ledger: OpenLedger, month: string): Full<typeof committeeSummary> {
  const valuation = valueAccount(ledger, month)
  const { total, previousTotal, classes } = assetMixOf(ledger, 'investment', month, valuation)
  // Benefits and collateral are kept only as they stand now. Without agreements there was never a call.
  const isLatest = month === ledger.lastMonth
  const areCallsKnown = isLatest || ledger.agreements.length === 0
  return {
    ...basisOf(ledger, month),
    total,
    previousTotal,
    classes,
    periods: performanceOf(ledger, { clientId: ledger.accountId, period: '1M', to: month }).periods,
    coverage: coverageOf(ledger, month),
    hedgeRatio: isLatest ? (hedgeOf(ledger, valuation)?.hedgeRatio ?? null) : null,
    marginCalls: areCallsKnown
      ? (collateralOf(ledger, valuation)?.counterparties.filter(({ call }) => call > 0) ?? [])
      : null,
  }
}
