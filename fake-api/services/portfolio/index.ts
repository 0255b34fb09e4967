import type { portfolioApi } from '~contract/portfolio'
import type { AccountContext, Handlers } from '~fake/world/context'
import { alternativeCreditOf } from './alternative-credit'
import { assetMixOf } from './asset-mix'
import { collateralOf } from './collateral'
import { committeeSummaryOf } from './committee'
import { coverageOf } from './coverage'
import { hedgeOf } from './hedge'
import { impactOf } from './impact'
import { type OpenLedger, openLedger } from './ledger'
import { performanceOf } from './performance'
import { statementOf } from './statement'
import { positionMovementsOf, transactionsOf } from './transactions'

/** An account without a ledger has no report of any kind. */
function fromLedger<Query, Report>(
  build: (ledger: OpenLedger, query: Query) => Report | null,
): (context: AccountContext, request: { query: Query }) => { report: Report | null } {
  return ({ db, account }, { query }) => {
    const ledger = openLedger(db, account.id)
    return { report: ledger ? build(ledger, query) : null }
  }
}

export const portfolioHandlers: Handlers<typeof portfolioApi> = {
  getAssetMix: fromLedger((ledger, { month }) => assetMixOf(ledger, 'investment', month)),
  getAccountingAssetMix: fromLedger((ledger, { month }) => assetMixOf(ledger, 'accounting', month)),
  getPerformance: fromLedger(performanceOf),
  listTransactions: fromLedger(transactionsOf),
  listPositionMovements: fromLedger(positionMovementsOf),
  getStatementOfChanges: fromLedger(statementOf),
  getCoverageRatio: fromLedger(coverageOf),
  getCollateral: fromLedger((ledger) => collateralOf(ledger)),
  getLiabilityHedge: fromLedger((ledger) => hedgeOf(ledger)),
  getAlternativeCredit: fromLedger(alternativeCreditOf),
  getImpactBonds: fromLedger(impactOf),
  getCommitteeSummary: fromLedger(committeeSummaryOf),
}
