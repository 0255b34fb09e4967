import type { ReactNode } from 'react'
import * as z from 'zod'
import { portfolioApi } from '~contract/portfolio'
import type { Coverage, CoverageMonth } from '~contract/portfolio/funding'
import { leftOut, withLeftOut } from '~shared/reading/left-out'
import { useAccount } from '~portal/domain/accounts/account'
import { useApi } from '~portal/api/use-api'
import { formatPercent } from '~portal/lib/format'
import { difference } from '~portal/lib/arithmetic'
import { useUrlState } from '~portal/lib/use-url-state'
import { Badge } from '~portal/ui/Badge'
import { Card } from '~portal/ui/Card'
import { Figure } from '~portal/ui/Figure'
import { RadioInput } from '~portal/ui/inputs/RadioInput'
import { money, percent, type ReportColumn } from '../report/columns'
import { Headlines } from '../report/Headlines'
import { MonthlyTable } from '../report/MonthlyTable'
import { ReportPage } from '../report/ReportPage'
import { NOTHING } from '../wording'
import { CoverageChart } from './CoverageChart'
import { fundingStanding } from '~portal/domain/portfolio/standing'

const view = z.object({ period: z.enum(['1Y', '3Y', '5Y', 'ALL']).catch('5Y') })
const MONTHS = { '1Y': 12, '3Y': 36, '5Y': 60, ALL: Infinity }
const OPTIONS = view.shape.period.unwrap().options.map((value) => ({ value, label: value === 'ALL' ? 'All' : value }))

function CoverageReport({ coverage, lastMonths }: { coverage: Coverage; lastMonths: number }): ReactNode {
  const { currency, latest, months, minimumRatio, requiredRatio } = coverage
  const { tone, label } = fundingStanding(coverage)
  const columns: ReportColumn<CoverageMonth>[] = [
    percent('Current ratio', (row) => row.currentRatio),
    percent('Policy ratio', (row) => row.policyRatio),
    money('Assets', (row) => row.assets, currency),
    money('Liabilities', (row) => row.liabilities, currency),
    money('Surplus', (row) => difference(row.assets, row.liabilities), currency),
  ]
  return (
    <>
      <Headlines
        items={[
          {
            label: 'Current ratio',
            value: <Figure value={latest.currentRatio} unit="percent" />,
            note: 'At the month-end',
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
      <MonthlyTable
        title="Coverage by month"
        columns={columns}
        months={withLeftOut(months.slice(-lastMonths), leftOut(months))}
      />
    </>
  )
}

export default function CoverageRatioPage(): ReactNode {
  const [{ period }, update] = useUrlState(view)
  const query = useApi(portfolioApi.getCoverageRatio, { query: { clientId: useAccount().id } })
  return (
    <ReportPage
      widget="COVERAGE_RATIO"
      query={query}
      nothing={NOTHING.liabilities}
      reading="The current ratio is the assets divided by the present value of the liabilities: at 100% they are equal. The policy ratio is the average of the last twelve month-ends, and is the one that is held against the minimum and the required level."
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
