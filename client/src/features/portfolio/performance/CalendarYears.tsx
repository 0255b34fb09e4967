import type { ReactNode } from 'react'
import type { Performance } from '~contract/portfolio/performance'
import { formatPercent } from '~portal/lib/format'
import { Card } from '~portal/ui/Card'
import { BarChart } from '~portal/ui/charts/BarChart'
import { text } from '../report/columns'
import { ReportTable } from '../report/ReportTable'
import { formatRange, wholePercent } from '../wording'
import { AS_RETURN, returnColumns } from './PeriodsTable'

type Year = Performance['calendarYears'][number]

const isFullYear = ({ from, to }: Year): boolean => (from?.endsWith('-01') ?? true) && (to?.endsWith('-12') ?? true)

const COLUMNS = [
  text('Year', (row: Year) => (isFullYear(row) ? String(row.year) : formatRange(row)), { kind: 'short' }),
  ...returnColumns((row: Year) => row.cumulative),
]

export function CalendarYears({ years }: { years: Year[] }): ReactNode {
  return (
    <>
      <Card
        title="Return in each calendar year"
        description={!years.every(isFullYear) && 'An asterisk marks part of a year.'}
      >
        <BarChart
          label="Net and benchmark return by calendar year"
          categoryHeading="Year"
          categories={years.map((row) => `${row.year}${isFullYear(row) ? '' : '*'}`)}
          series={[
            { name: 'Net', values: years.map((row) => row.cumulative.net) },
            { name: 'Benchmark', values: years.map((row) => row.cumulative.benchmark), colour: 'var(--line-strong)' },
          ]}
          format={(value) => formatPercent(value, AS_RETURN)}
          formatAxis={wholePercent}
          height={240}
        />
      </Card>
      <ReportTable
        title="Calendar years"
        columns={COLUMNS}
        rows={years.toReversed()}
        rowKey={(row) => String(row.year)}
      />
    </>
  )
}
