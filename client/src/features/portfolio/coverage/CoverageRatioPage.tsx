import type { ReactNode } from 'react'
import * as z from 'zod'
import { portfolioApi } from '~contract/portfolio'
import type { Coverage, CoverageMonth } from '~contract/portfolio/funding'
import { addMonths } from '~shared/months'
import { useFilteredApi } from '~portal/api/use-filtered-api'
import { formatPercent } from '~portal/lib/format'
import { difference } from '~portal/lib/arithmetic'
import { useUrlState } from '~portal/lib/use-url-state'
import { Alert } from '~portal/ui/Alert'
import { Badge } from '~portal/ui/Badge'
import { Card } from '~portal/ui/Card'
import { Figure } from '~portal/ui/Figure'
import { RadioInput } from '~portal/ui/inputs/RadioInput'
import { Change } from '../report/Change'
import { money, percent, type ReportColumn } from '../report/columns'
import { useMonthEndRequest } from '../report/as-of'
import { Headlines } from '../report/Headlines'
import { MonthlyTable } from '../report/MonthlyTable'
import { ReportPage } from '../report/ReportPage'
import { CoverageChart } from './CoverageChart'
import { describeShortfall } from './shortfall'
import { fundingStanding } from '~portal/domain/portfolio/standing'

const view = z.object({ period: z.enum(['1Y', '3Y', '5Y', 'ALL']).catch('5Y') })
const MONTHS = { '1Y': 12, '3Y': 36, '5Y': 60, ALL: Infinity }
const OPTIONS = view.shape.period.unwrap().options.map((value) => ({ value, label: value === 'ALL' ? 'All' : value }))

export function CoverageReport({ coverage, lastMonths }: { coverage: Coverage; lastMonths: number }): ReactNode {
  const { currency, latest, months, minimumRatio, requiredRatio } = coverage
  const { tone, label } = fundingStanding(coverage)
  const shortfall = describeShortfall(coverage)
  const before = months.find(({ month }) => addMonths(month, 1) === latest.month)
  const columns: ReportColumn<CoverageMonth>[] = [
    percent('Current ratio', (row) => row.currentRatio),
    percent('Policy ratio', (row) => row.policyRatio),
    money('Assets', (row) => row.assets, currency),
    money('Liabilities', (row) => row.liabilities, currency),
    money('Surplus', (row) => difference(row.assets, row.liabilities), currency),
  ]
  return (
    <>
      {shortfall && <Alert tone="warning">{shortfall}</Alert>}
      <Headlines
        items={[
          {
            label: 'Current ratio',
            value: <Figure value={latest.currentRatio} unit="percent" />,
            note: <Change by={difference(latest.currentRatio, before?.currentRatio)} month={latest.month} />,
          },
          {
            label: 'Policy ratio',
            value: <Figure value={latest.policyRatio} unit="percent" />,
            note:
              latest.policyRatio === null && months.length < 12 ? 'Needs twelve month-ends' : 'Twelve-month average',
          },
          {
            label: 'Required level',
            value: <Figure value={requiredRatio} unit="percent" />,
            note: `Minimum ${formatPercent(minimumRatio)}`,
          },
          { label: 'Assets', value: <Figure value={latest.assets} unit={currency} compact />, note: 'Investment book' },
          {
            label: 'Liabilities',
            value: <Figure value={latest.liabilities} unit={currency} compact />,
            note: 'At market rates',
          },
        ]}
      />
      <Card title="Coverage ratio over time" actions={<Badge tone={tone}>{label}</Badge>}>
        <CoverageChart coverage={coverage} lastMonths={lastMonths} height={320} />
      </Card>
      <MonthlyTable title="Coverage by month" columns={columns} months={months.slice(-lastMonths)} />
    </>
  )
}

export default function CoverageRatioPage(): ReactNode {
  const [{ period }, update] = useUrlState(view)
  const query = useFilteredApi(portfolioApi.getCoverageRatio, useMonthEndRequest())
  return (
    <ReportPage
      widget="COVERAGE_RATIO"
      query={query}
      controls={
        <RadioInput
          label="Period"
          segmented
          options={OPTIONS}
          value={period}
          onChange={(period) => update({ period })}
        />
      }
    >
      {(coverage) => <CoverageReport coverage={coverage} lastMonths={MONTHS[period]} />}
    </ReportPage>
  )
}
