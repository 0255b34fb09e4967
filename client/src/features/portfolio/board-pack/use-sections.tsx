import type { ReactNode } from 'react'
import { portfolioApi } from '~contract/portfolio'
import type { ReportBasis } from '~contract/portfolio/common'
import type { ReportWidget } from '~contract/widgets'
import { useApi } from '~portal/api/use-api'
import { useAccount } from '~portal/domain/accounts/account'
import { type Loadable, shownData } from '~portal/ui/ViewState'
import { CreditReport } from '../alternative-credit/AlternativeCreditPage'
import { MixReport } from '../asset-mix/AssetMixPage'
import { CollateralReport } from '../collateral/CollateralPage'
import { Summary } from '../committee/CommitteePage'
import { CoverageReport } from '../coverage/CoverageRatioPage'
import { ImpactReport } from '../impact/ImpactBondsPage'
import { HedgeReport } from '../ldi/LdiToolPage'
import { PerformanceReport } from '../performance/PerformancePage'
import { monthOf } from '../report/months'
import { StatementReport } from '../statement/StatementPage'
import { Turnover } from '../transactions/Turnover'
import { formatRange } from '../wording'

export interface Section {
  widget: ReportWidget
  query: Loadable<{ report: ReportBasis | null }>
  /** Undefined while it loads, and when that has failed. */
  report: ReportBasis | null | undefined
  parts: ReactNode
}

function section<Report extends ReportBasis>(
  widget: ReportWidget,
  query: Loadable<{ report: Report | null }>,
  parts: (report: Report) => ReactNode,
): Section {
  const report = shownData(query)?.report
  return { widget, query, report, parts: report && parts(report) }
}

/** Reads the chosen reports at a month's end, as their pages do. A period is the year to that date. */
export function useSections(chosen: ReportWidget[], asOf: string | undefined): Section[] {
  const clientId = useAccount().id
  const ask = <Query,>(widget: ReportWidget, query: Query): { query: Query } | null =>
    chosen.includes(widget) ? { query } : null
  const atMonth = { clientId, month: asOf }
  const thisYear = { clientId, period: 'YTD' as const, to: asOf }

  // Transactions have no periods, so the latest month must be known before its year can be asked for.
  const latest = useApi(portfolioApi.listTransactions, asOf ? null : ask('TRANSACTIONS', { clientId, maxItems: 1 }))
  const month = asOf ?? (latest.data?.report ? monthOf(latest.data.report) : undefined)
  const from = month ? `${month.slice(0, 4)}-01` : null
  const traded = useApi(
    portfolioApi.listTransactions,
    from ? ask('TRANSACTIONS', { clientId, month, dateFrom: `${from}-01`, maxItems: 1 }) : null,
  )

  const sections = [
    section(
      'IC_DEMO_DASHBOARD',
      useApi(portfolioApi.getCommitteeSummary, ask('IC_DEMO_DASHBOARD', atMonth)),
      (report) => <Summary summary={report} />,
    ),
    section('PERFORMANCE', useApi(portfolioApi.getPerformance, ask('PERFORMANCE', thisYear)), (report) => (
      <PerformanceReport performance={report} />
    )),
    section('ASSET_MIX_IBOR', useApi(portfolioApi.getAssetMix, ask('ASSET_MIX_IBOR', atMonth)), (report) => (
      <MixReport mix={report} />
    )),
    section('ASSET_MIX', useApi(portfolioApi.getAccountingAssetMix, ask('ASSET_MIX', atMonth)), (report) => (
      <MixReport mix={report} />
    )),
    section('SOC_IBOR', useApi(portfolioApi.getStatementOfChanges, ask('SOC_IBOR', thisYear)), (report) => (
      <StatementReport statement={report} />
    )),
    section('TRANSACTIONS', month ? traded : latest, (report) => (
      <Turnover list={report} scope={month ? formatRange({ from, to: month }) : 'All transactions'} />
    )),
    section('ALT_CREDIT', useApi(portfolioApi.getAlternativeCredit, ask('ALT_CREDIT', atMonth)), (report) => (
      <CreditReport credit={report} />
    )),
    section('IMPACT_BONDS', useApi(portfolioApi.getImpactBonds, ask('IMPACT_BONDS', atMonth)), (report) => (
      <ImpactReport impact={report} />
    )),
    section('COVERAGE_RATIO', useApi(portfolioApi.getCoverageRatio, ask('COVERAGE_RATIO', atMonth)), (report) => (
      <CoverageReport coverage={report} lastMonths={12} />
    )),
    section('LDI_TOOL', useApi(portfolioApi.getLiabilityHedge, ask('LDI_TOOL', { clientId })), (report) => (
      <HedgeReport hedge={report} />
    )),
    section('COLLATERAL_DATA', useApi(portfolioApi.getCollateral, ask('COLLATERAL_DATA', { clientId })), (report) => (
      <CollateralReport collateral={report} />
    )),
  ]
  return sections.filter(({ widget }) => chosen.includes(widget))
}
