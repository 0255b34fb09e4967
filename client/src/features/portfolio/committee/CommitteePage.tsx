import type { ReactNode } from 'react'
import { portfolioApi } from '~contract/portfolio'
import type { CommitteeSummary } from '~contract/portfolio/committee'
import { useFilteredApi } from '~portal/api/use-filtered-api'
import { formatPercent } from '~portal/lib/format'
import { Alert } from '~portal/ui/Alert'
import { Badge } from '~portal/ui/Badge'
import { Card } from '~portal/ui/Card'
import { type Fact, Figure } from '~portal/ui/Figure'
import { AllocationTable } from '../asset-mix/AllocationTable'
import { totalValue } from '../asset-mix/total-value'
import { CoverageChart } from '../coverage/CoverageChart'
import { fundingStanding } from '~portal/domain/portfolio/standing'
import { AS_RETURN, PeriodsTable } from '../performance/PeriodsTable'
import { useMonthEndRequest } from '../report/as-of'
import { Headlines } from '../report/Headlines'
import { isPast } from '../report/months'
import styles from '../report/Report.module.css'
import { ReportPage } from '../report/ReportPage'
import { NOT_KEPT } from '../wording'
import { isFullyChecked, pointsForAttention } from './attention'

function headlinesOf(summary: CommitteeSummary): Fact[] {
  const { periods, coverage, hedgeRatio } = summary
  const thisYear = periods.find(({ period }) => period === 'YTD')?.cumulative
  const portfolio = [
    totalValue(summary),
    {
      label: 'Net return, year to date',
      value: <Figure value={thisYear?.net} unit="percent" {...AS_RETURN} />,
      note: `Benchmark ${formatPercent(thisYear?.benchmark, AS_RETURN)}`,
    },
  ]
  if (!coverage) return portfolio
  return [
    ...portfolio,
    {
      label: 'Coverage ratio',
      value: <Figure value={coverage.latest.currentRatio} unit="percent" />,
      note: `Policy ratio ${formatPercent(coverage.latest.policyRatio)}`,
    },
    {
      label: 'Hedge ratio',
      value: <Figure value={hedgeRatio} unit="percent" />,
      note: hedgeRatio === null && isPast(summary) ? NOT_KEPT : 'Of the interest rate risk',
    },
  ]
}

function Attention({ summary }: { summary: CommitteeSummary }): ReactNode {
  const points = pointsForAttention(summary)
  const caveat =
    summary.marginCalls === null && isPast(summary)
      ? 'Margin calls are not kept for past months, so not every limit could be checked.'
      : !isFullyChecked(summary) && 'Some figures are missing, so not every limit could be checked.'
  if (points.length === 0 && caveat) return <Alert>{caveat}</Alert>
  if (points.length === 0) return <Alert tone="positive">No limit is breached, and there is no margin call.</Alert>
  return (
    <Alert tone="warning" title="For the committee’s attention">
      <ul className={styles.list}>
        {points.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
      {caveat}
    </Alert>
  )
}

export function Summary({ summary }: { summary: CommitteeSummary }): ReactNode {
  const { coverage, periods } = summary
  const standing = coverage && fundingStanding(coverage)
  return (
    <>
      <Attention summary={summary} />
      <Headlines items={headlinesOf(summary)} />
      {standing && (
        <Card title="Funding" actions={<Badge tone={standing.tone}>{standing.label}</Badge>}>
          <CoverageChart coverage={coverage} lastMonths={36} height={160} />
        </Card>
      )}
      <AllocationTable mix={summary} />
      <PeriodsTable periods={periods} />
    </>
  )
}

export default function CommitteePage(): ReactNode {
  const query = useFilteredApi(portfolioApi.getCommitteeSummary, useMonthEndRequest())
  return (
    <ReportPage widget="IC_DEMO_DASHBOARD" query={query}>
      {(summary) => <Summary summary={summary} />}
    </ReportPage>
  )
}
