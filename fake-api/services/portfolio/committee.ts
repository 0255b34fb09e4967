import type { committeeSummary } from '~contract/portfolio/committee'
import type { Full } from '~contract/read'
import { assetMixOf } from './asset-mix'
import { collateralOf } from './collateral'
import { coverageOf } from './coverage'
import { hedgeOf } from './hedge'
import { basisOf, type OpenLedger } from './ledger'
import { performanceOf } from './performance'
import { valueAccount } from './positions'

export function committeeSummaryOf(ledger: OpenLedger): Full<typeof committeeSummary> {
  const valuation = valueAccount(ledger)
  const { total, classes } = assetMixOf(ledger, 'investment', ledger.lastMonth, valuation)
  return {
    ...basisOf(ledger),
    total,
    classes,
    periods: performanceOf(ledger, { clientId: ledger.accountId, period: '1M' }).periods,
    coverage: coverageOf(ledger),
    hedgeRatio: hedgeOf(ledger, valuation)?.hedgeRatio ?? null,
    marginCalls: collateralOf(ledger, valuation)?.counterparties.filter(({ call }) => call > 0) ?? [],
  }
}
