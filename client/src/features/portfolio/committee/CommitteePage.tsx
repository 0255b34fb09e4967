import type { ReactNode } from 'react'
import { portfolioApi } from '~contract/portfolio'
import type { CommitteeSummary } from '~contract/portfolio/committee'
import { useAccount } from '~portal/domain/accounts/account'
import { useApi } from '~portal/api/use-api'
import { formatPercent } from '~portal/lib/format'
import { Alert } from '~portal/ui/Alert'
import { Badge } from '~portal/ui/Badge'
import { Card } from '~portal/ui/Card'
import { type Fact, Figure } from '~portal/ui/Figure'
import { AllocationTable } from '../asset-mix/AllocationTable'
import { CoverageChart } from '../coverage/CoverageChart'
import { fundingStanding } from '~portal/domain/portfolio/standing'
import { AS_RETURN, PeriodsTable } from '../performance/PeriodsTable'
import { Headlines } from '../report/Headlines'
import styles from '../report/Report.module.css'
import { ReportPage } from '../report/ReportPage'
import { NOTHING } from '../wording'
import { isFullyChecked, pointsForAttention } from './attention'

function headlinesOf({ currency, total, periods, coverage, hedgeRatio }: CommitteeSummary): Fact[] {
  const thisYear = periods.find(({ period }) => period === 'YTD')?.cumulative
  const portfolio = [
    { label: 'Total value', value: <Figure value={total} unit={currency} compact />, note: 'Investment book' },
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
    { label: 'Hedge ratio', value: <Figure value={hedgeRatio} unit="percent" />, note: 'Of the interest rate risk' },
  ]
}

function Attention({ summary }: { summary: CommitteeSummary }): ReactNode {
  const points = pointsForAttention(summary)
  if (points.length === 0 && !isFullyChecked(summary))
    return <Alert>Some figures are missing, so not every limit could be checked.</Alert>
  if (points.length === 0) return <Alert tone="positive">No limit is breached, and there is no margin call.</Alert>
  return (
    <Alert tone="warning" title="For the committee’s attention">
      <ul className={styles.list}>
        {points.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
    </Alert>
  )
}

function Summary({ summary }: { summary: CommitteeSummary }): ReactNode {
  const { coverage, periods } = summary
  const standing = coverage && fundingStanding(coverage)
  return (
    <>
      <Headlines items={headlinesOf(summary)} />
      <Attention summary={summary} />
      {standing && (
        <Card title="Funding" actions={<Badge tone={standing.tone}>{standing.label}</Badge>}>
          <CoverageChart coverage={coverage} lastMonths={36} height={200} />
        </Card>
      )}
      <AllocationTable mix={summary} />
      <PeriodsTable periods={periods} />
    </>
  )
}

export default function CommitteePage(): ReactNode {
  const query = useApi(portfolioApi.getCommitteeSummary, { query: { clientId: useAccount().id } })
  return (
    <ReportPage
      widget="IC_DEMO_DASHBOARD"
      query={query}
      nothing={NOTHING.ledger}
      book="Investment book"
      reading="This summary repeats the figures of the coverage ratio, asset mix, performance, LDI and collateral reports, at the same month-end. A point needs attention when a class is outside its bandwidth, the policy coverage ratio is below the required level, or a counterparty calls for collateral."
    >
      {(summary) => <Summary summary={summary} />}
    </ReportPage>
  )
}
