import type { ReactNode } from 'react'
import { portfolioApi } from '~contract/portfolio'
import { Glance, Rows } from '~portal/domain/widgets/Glance'
import { formatMonth } from '~portal/lib/format'
import { Sparkline } from '~portal/ui/charts/Sparkline'
import { Figure } from '~portal/ui/Figure'
import { NOTHING } from '../wording'
import { LoadedReport } from './LoadedReport'

const asReturn = (value: number | null | undefined): ReactNode => (
  <Figure value={value} unit="percent" decimals={2} signed plain />
)

export default function PerformanceCard(): ReactNode {
  return (
    <LoadedReport endpoint={portfolioApi.getPerformance} query={{ period: 'YTD' }} nothing={NOTHING.ledger}>
      {({ asOf, selected: { cumulative, months }, periods }) => (
        <Glance
          figure={asReturn(cumulative.net)}
          caption="Net, year to date"
          asOf={asOf}
          change={
            <>
              <Figure value={months.at(-1)?.net} unit="percent" decimals={2} signed /> in{' '}
              {formatMonth(months.at(-1)?.month)}
            </>
          }
        >
          <Sparkline
            label="Cumulative net return this year"
            values={[0, ...months.map((row) => row.cumulative.net)]}
            reference={0}
            height={56}
          />
          <Rows
            rows={[
              ['Benchmark', asReturn(cumulative.benchmark)],
              ['Net annualised, 3 years', asReturn(periods.find(({ period }) => period === '3Y')?.annualised?.net)],
            ]}
          />
        </Glance>
      )}
    </LoadedReport>
  )
}
