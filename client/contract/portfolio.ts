import * as z from 'zod'
import { defineApi, type EndpointDefinition, EXTENSION } from './endpoint'
import { type Essential, essential } from './marks'
import { alternativeCredit } from './portfolio/alternative-credit'
import { assetMix } from './portfolio/asset-mix'
import { collateral } from './portfolio/collateral'
import { committeeSummary } from './portfolio/committee'
import { accountQuery, monthQuery, periodQuery } from './portfolio/common'
import { coverage, hedge } from './portfolio/funding'
import { impact } from './portfolio/impact'
import { performance } from './portfolio/performance'
import { statement } from './portfolio/statement'
import { positionMovements, positionsQuery, transactionList, transactionsQuery } from './portfolio/transactions'
import type { WidgetCode } from './widgets'

export interface ReportEndpoint<Query extends z.ZodType, Report extends z.ZodType> extends Omit<
  EndpointDefinition,
  'params' | 'body' | 'stales'
> {
  access: { kind: 'member'; widgets: WidgetCode[] }
  reads: true
  query: Query
  reply: z.ZodObject<{ report: z.ZodNullable<Report> & Essential }>
}

/** The reply's `report` is null when the account has nothing of the kind. */
function reportEndpoint<Query extends z.ZodType, Report extends z.ZodType>(definition: {
  summary: string
  path: string
  widget: WidgetCode
  query: Query
  report: Report
}): ReportEndpoint<Query, Report> {
  const { summary, path, widget, query, report } = definition
  return {
    summary,
    method: 'GET',
    path: `/csp-portfolio-api/v1${path}`,
    access: { kind: 'member', widgets: [widget] },
    reads: true,
    provenance: EXTENSION,
    query,
    reply: z.object({ report: essential(report.nullable()) }),
  }
}

export const portfolioApi = defineApi('portfolio', {
  getAssetMix: reportEndpoint({
    summary: 'Classes and holdings at a month-end in the investment book, which counts a trade on its trade date',
    path: '/asset-mix/ibor',
    widget: 'ASSET_MIX_IBOR',
    query: monthQuery,
    report: assetMix,
  }),
  getAccountingAssetMix: reportEndpoint({
    summary: 'Classes and holdings at a month-end in the accounting book, which counts a trade once it settles',
    path: '/asset-mix/accounting',
    widget: 'ASSET_MIX',
    query: monthQuery,
    report: assetMix,
  }),
  getPerformance: reportEndpoint({
    summary: 'Time-weighted returns for a chosen period, the preset periods and the calendar years',
    path: '/performance',
    widget: 'PERFORMANCE',
    query: periodQuery,
    report: performance,
  }),
  listTransactions: reportEndpoint({
    summary: 'A page of transactions, with the turnover of all that match',
    path: '/transactions',
    widget: 'TRANSACTIONS',
    query: transactionsQuery,
    report: transactionList,
  }),
  listPositionMovements: reportEndpoint({
    summary: "Each instrument's opening position, purchases, sales and closing position",
    path: '/transactions/positions',
    widget: 'TRANSACTIONS',
    query: positionsQuery,
    report: positionMovements,
  }),
  getStatementOfChanges: reportEndpoint({
    summary: "What took the account from a period's opening value to its closing value",
    path: '/statement-of-changes',
    widget: 'SOC_IBOR',
    query: periodQuery,
    report: statement,
  }),
  getCoverageRatio: reportEndpoint({
    summary: 'The current and the policy coverage ratio at every month-end',
    path: '/coverage-ratio',
    widget: 'COVERAGE_RATIO',
    query: monthQuery,
    report: coverage,
  }),
  getCollateral: reportEndpoint({
    summary: 'Exposure, collateral and margin calls by counterparty, at the last month-end only',
    path: '/collateral',
    widget: 'COLLATERAL_DATA',
    query: accountQuery,
    report: collateral,
  }),
  getLiabilityHedge: reportEndpoint({
    summary: 'Rate sensitivity by maturity, and the coverage ratio after rate shocks, at the last month-end only',
    path: '/ldi',
    widget: 'LDI_TOOL',
    query: accountQuery,
    report: hedge,
  }),
  getAlternativeCredit: reportEndpoint({
    summary: 'Commitments to private credit funds, and what they have returned',
    path: '/alternative-credit',
    widget: 'ALT_CREDIT',
    query: monthQuery,
    report: alternativeCredit,
  }),
  getImpactBonds: reportEndpoint({
    summary: 'Green, social and sustainability bonds, with the impact that is attributed to the account',
    path: '/impact-bonds',
    widget: 'IMPACT_BONDS',
    query: monthQuery,
    report: impact,
  }),
  getCommitteeSummary: reportEndpoint({
    summary: 'Funding, allocation, performance and breaches in one reply',
    path: '/investment-committee',
    widget: 'IC_DEMO_DASHBOARD',
    query: monthQuery,
    report: committeeSummary,
  }),
})
