import type { ReactNode } from 'react'
import { portfolioApi } from '~contract/portfolio'
import type { Performance, Returns } from '~contract/portfolio/performance'
import { useFilteredApi } from '~portal/api/use-filtered-api'
import { useAccount } from '~portal/domain/accounts/account'
import { formatMonth, formatPercent } from '~portal/lib/format'
import { useUrlState } from '~portal/lib/use-url-state'
import { Card } from '~portal/ui/Card'
import { LineChart } from '~portal/ui/charts/LineChart'
import { type Fact, Figure } from '~portal/ui/Figure'
import { Scoped } from '~portal/ui/Scoped'
import { Headlines } from '../report/Headlines'
import { MonthlyTable } from '../report/MonthlyTable'
import { PeriodPicker, periodView } from '../report/PeriodPicker'
import { ReportPage } from '../report/ReportPage'
import { formatRange, NOTHING } from '../wording'
import { CalendarYears } from './CalendarYears'
import { AS_RETURN, excessOf, PeriodsTable, returnColumns } from './PeriodsTable'

const MONTH_COLUMNS = returnColumns((row: Returns & { month: string }) => row)

function SelectedPeriod({ selected }: Pick<Performance, 'selected'>): ReactNode {
  const { cumulative, annualised, months } = selected
  const headline = (label: string, read: (returns: Returns) => number | null): Fact => ({
    label,
    value: <Figure value={read(cumulative)} unit="percent" {...AS_RETURN} />,
    note:
      annualised && months.length > 12 ? `${formatPercent(read(annualised), AS_RETURN)} a year` : formatRange(selected),
  })
  const growth = (kind: keyof Returns): (number | null)[] => [0, ...months.map((row) => row.cumulative[kind])]
  return (
    <Scoped period={selected}>
      <Headlines
        items={[
          headline('Net return', (returns) => returns.net),
          headline('Gross return', (returns) => returns.gross),
          headline('Benchmark', (returns) => returns.benchmark),
          headline('Net less benchmark', excessOf),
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

export default function PerformancePage(): ReactNode {
  const [view, update] = useUrlState(periodView)
  const query = useFilteredApi(portfolioApi.getPerformance, { query: { clientId: useAccount().id, ...view } })
  const report = query.data?.report
  return (
    <ReportPage
      widget="PERFORMANCE"
      query={query}
      nothing={NOTHING.ledger}
      reading="Returns are time-weighted, so contributions and withdrawals do not affect them. Gross is after the costs of trading; net is also after the management fee. The benchmark follows the target weights of your policy. A dash means that the period is longer than the history, or too short to give a yearly average."
      controls={
        <PeriodPicker
          view={view}
          history={report?.history}
          shown={query.isOutdated ? undefined : report?.selected}
          onChange={update}
        />
      }
    >
      {({ selected, periods, calendarYears }) => (
        <>
          <SelectedPeriod selected={selected} />
          <PeriodsTable custom={view.from || view.to ? selected : undefined} periods={periods} />
          <CalendarYears years={calendarYears} />
          <MonthlyTable title="Monthly returns" columns={MONTH_COLUMNS} months={selected.months} />
        </>
      )}
    </ReportPage>
  )
}
