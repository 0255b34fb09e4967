import type { portfolioApi } from '~contract/portfolio'
import type { AccountContext, Handlers } from '~fake/world/context'
import { alternativeCreditOf } from './alternative-credit'
import { assetMixOf } from './asset-mix'
import { collateralOf } from './collateral'
import { committeeSummaryOf } from './committee'
import { coverageOf } from './coverage'
import { hedgeOf } from './hedge'
import { impactOf } from './impact'
import { checkInHistory, type OpenLedger, openLedger } from './ledger'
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

/** For a report of one month's end, which is the last unless the query names another. */
function atMonthEnd<Query extends { month?: string }, Report>(
  build: (ledger: OpenLedger, month: string, query: Query) => Report | null,
): (context: AccountContext, request: { query: Query }) => { report: Report | null } {
  return fromLedger((ledger, query) => {
    const month = query.month ?? ledger.lastMonth
    checkInHistory(ledger, month)
    return build(ledger, month, query)
  })
}

export const portfolioHandlers: Handlers<typeof portfolioApi> = {
  getAssetMix: atMonthEnd((ledger, month) => assetMixOf(ledger, 'investment', month)),
  getAccountingAssetMix: atMonthEnd((ledger, month) => assetMixOf(ledger, 'accounting', month)),
  getPerformance: fromLedger(performanceOf),
  listTransactions: atMonthEnd(transactionsOf),
  listPositionMovements: atMonthEnd(positionMovementsOf),
  getStatementOfChanges: fromLedger(statementOf),
  getCoverageRatio: atMonthEnd(coverageOf),
  getCollateral: fromLedger((ledger) => collateralOf(ledger)),
  getLiabilityHedge: fromLedger((ledger) => hedgeOf(ledger)),
  getAlternativeCredit: atMonthEnd(alternativeCreditOf),
  getImpactBonds: atMonthEnd(impactOf),
  getCommitteeSummary: atMonthEnd(committeeSummaryOf),
}
