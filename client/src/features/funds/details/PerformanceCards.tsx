import type { ReactNode } from 'react'
import { type FundDetails, type Period, PERIOD_MONTHS, PERIODS } from '~contract/funds'
import { leftOut, withLeftOut } from '~shared/reading/left-out'
import { MONTHS_PER_YEAR } from '~shared/statistics'
import { formatDate, formatPercent } from '~portal/lib/format'
import { difference } from '~portal/lib/arithmetic'
import { joined } from '~portal/lib/labels'
import { BarChart } from '~portal/ui/charts/BarChart'
import { scopeOf } from '../fund'
import { type FigureColumn, type FigureRow, FigureTable } from '../performance/FigureTable'
import { describeMonths, GrowthCard } from '../performance/GrowthCard'
import { RISK_MEASURES } from '../performance/measures'
import { unbrokenSeries } from '../performance/series'
import { useSpan } from '../performance/span'

const BENCHMARK_COLOUR = '#7c869a'
const PERIOD_NAMES: Record<Period, string> = { '3M': 'Last 3 months', '1Y': '1 year', '3Y': '3 years', '5Y': '5 years' }

const gains = (labels: Record<string, string>): FigureColumn[] =>
  Object.entries(labels).map(([key, label]) => ({
    key,
    label,
    unit: 'percent',
    signed: true,
    isDifference: key === 'excess',
  }))

/** A period's name, and its months if the history has that many. */
function namesOf(period: Period, fund: FundDetails): Pick<FigureRow, 'label' | 'months'> {
  const months = unbrokenSeries(fund)
    .slice(-PERIOD_MONTHS[period])
    .map(({ month }) => month)
  return {
    label: PERIOD_NAMES[period],
    months: months.length === PERIOD_MONTHS[period] ? describeMonths(months) : undefined,
  }
}

export function Growth(details: FundDetails): ReactNode {
  const history = unbrokenSeries(details)
  const choice = useSpan(history.length)
  if (history.length === 0) return null
  const series = history.slice(-choice.months)
  const lines = [
    { name: 'Fund', returns: series.map(({ fund }) => fund) },
    { name: 'Benchmark', returns: series.map(({ benchmark }) => benchmark), colour: BENCHMARK_COLOUR, dashed: true },
  ]
  return <GrowthCard months={series.map(({ month }) => month)} lines={lines} choice={choice} />
}

export function Returns(fund: FundDetails): ReactNode {
  const { periods, benchmarkPeriods } = fund.performance
  const rows = PERIODS.map((period) => ({
    ...namesOf(period, fund),
    figures: {
      ...periods[period],
      benchmark: benchmarkPeriods[period]?.cumulative,
      excess: difference(periods[period]?.cumulative, benchmarkPeriods[period]?.cumulative),
      benchmarkYearly: benchmarkPeriods[period]?.annualised,
    },
  }))
  const columns = gains({
    cumulative: 'Fund, cumulative',
    benchmark: 'Benchmark, cumulative',
    excess: 'Excess return',
    annualised: 'Fund, annualised',
    benchmarkYearly: 'Benchmark, annualised',
  })
  return (
    <FigureTable
      title="Returns"
      description={joined(['Net of fees', fund.navDate && formatDate(fund.navDate)], ', to ')}
      scope={scopeOf(fund)}
      rowHeading="Period"
      columns={columns}
      rows={rows}
    />
  )
}

export function Risk(fund: FundDetails): ReactNode {
  const rows = PERIODS.filter((period) => period !== '3M').map((period) => ({
    ...namesOf(period, fund),
    figures: { ...fund.performance.periods[period] },
  }))
  return (
    <FigureTable
      title="Risk"
      description="From monthly net returns"
      scope={scopeOf(fund)}
      rowHeading="Period"
      columns={RISK_MEASURES}
      rows={rows}
    />
  )
}

export function CalendarYears(details: FundDetails): ReactNode {
  // Where a year does not say how many months it has, the series' end tells whether it is over.
  const lastMonth = unbrokenSeries(details).at(-1)?.month ?? ''
  const monthsOf = (year: number): number =>
    lastMonth.startsWith(String(year)) ? Number(lastMonth.slice(5)) : MONTHS_PER_YEAR
  const rows = details.performance.calendarYears.map(({ year, months, fund, benchmark }) => ({
    label: (months ?? monthsOf(year)) < MONTHS_PER_YEAR ? `${year} YTD` : String(year),
    figures: { fund, benchmark, excess: difference(fund, benchmark) },
  }))
  if (rows.length === 0) return null
  const columns = gains({ fund: 'Fund', benchmark: 'Benchmark', excess: 'Excess return' })
  return (
    <FigureTable
      title="Calendar years"
      description="Net of fees"
      scope={scopeOf(details)}
      rowHeading="Year"
      columns={columns}
      rows={withLeftOut(rows.toReversed(), leftOut(details.performance.calendarYears))}
    >
      <BarChart
        label="Return by calendar year"
        categoryHeading="Year"
        categories={rows.map(({ label }) => label)}
        series={[
          { name: 'Fund', values: rows.map(({ figures }) => figures.fund) },
          { name: 'Benchmark', values: rows.map(({ figures }) => figures.benchmark), colour: BENCHMARK_COLOUR },
        ]}
        format={(value) => formatPercent(value, { decimals: 2, signed: true })}
        formatAxis={(value) => formatPercent(value, { compact: true })}
        height={240}
      />
    </FigureTable>
  )
}
