import type { ReactNode } from 'react'
import { portfolioApi } from '~contract/portfolio'
import type { Performance, Returns } from '~contract/portfolio/performance'
import { useFilteredApi } from '~portal/api/use-filtered-api'
import { useAccount } from '~portal/domain/accounts/account'
import { formatMonth, formatPercent } from '~portal/lib/format'
import { Card } from '~portal/ui/Card'
import { LineChart } from '~portal/ui/charts/LineChart'
import { type Fact, Figure } from '~portal/ui/Figure'
import { Scoped } from '~portal/ui/Scoped'
import { Headlines } from '../report/Headlines'
import { MonthlyTable } from '../report/MonthlyTable'
import { PeriodPicker, usePeriod } from '../report/PeriodPicker'
import { ReportPage } from '../report/ReportPage'
import { formatRange } from '../wording'
import { CalendarYears } from './CalendarYears'
import { AS_EXCESS, AS_RETURN, excessOf, PeriodsTable, returnColumns } from './PeriodsTable'

const MONTH_COLUMNS = returnColumns((row: Returns & { month: string }) => row)

function SelectedPeriod({ selected }: Pick<Performance, 'selected'>): ReactNode {
  const { cumulative, annualised, months } = selected
  const headline = (label: string, read: (returns: Returns) => number | null, look = AS_RETURN): Fact => ({
    label,
    value: <Figure value={read(cumulative)} unit="percent" {...look} />,
    note:
      annualised && months.length > 12
        ? `${formatPercent(read(annualised), AS_RETURN)} annualised`
        : formatRange(selected),
  })
  const growth = (kind: keyof Returns): (number | null)[] => [0, ...months.map((row) => row.cumulative[kind])]
  return (
    <Scoped period={selected}>
      <Headlines
        items={[
          headline('Net return', (returns) => returns.net),
          headline('Gross return', (returns) => returns.gross),
          headline('Benchmark', (returns) => returns.benchmark),
          headline('Excess return', excessOf, AS_EXCESS),
        ]}
      />
      <Card title="Cumulative return" description={formatRange(selected)}>
        <LineChart
          label="Cumulative return"
          categoryHeading="Month"
          categories={['Start', ...months.map((row) => formatMonth(row.month))]}
          series={[
            { name: 'Net', values: growth('net') },
            { name: 'Gross', values: growth('gross') },
            { name: 'Benchmark', values: growth('benchmark'), dashed: true, colour: 'var(--text-muted)' },
          ]}
          format={(value) => formatPercent(value, AS_RETURN)}
          formatAxis={formatPercent}
        />
      </Card>
    </Scoped>
  )
}

export function PerformanceReport({
  performance,
  isCustom,
}: {
  performance: Performance
  isCustom?: boolean
}): ReactNode {
  const { selected, periods, calendarYears } = performance
  return (
    <>
      <SelectedPeriod selected={selected} />
      <PeriodsTable custom={isCustom ? selected : undefined} periods={periods} />
      <CalendarYears years={calendarYears} />
      <MonthlyTable title="Monthly returns" columns={MONTH_COLUMNS} months={selected.months} />
    </>
  )
}

export default function PerformancePage(): ReactNode {
  const period = usePeriod()
  const query = useFilteredApi(portfolioApi.getPerformance, { query: { clientId: useAccount().id, ...period } })
  const report = query.data?.report
  return (
    <ReportPage
      widget="PERFORMANCE"
      query={query}
      controls={<PeriodPicker history={report?.history} shown={query.isOutdated ? undefined : report?.selected} />}
    >
      {(performance) => <PerformanceReport performance={performance} isCustom={period.from !== undefined} />}
    </ReportPage>
  )
}
