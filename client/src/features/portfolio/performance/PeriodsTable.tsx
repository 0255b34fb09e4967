import type { ReactNode } from 'react'
import type { PeriodReturns, Returns } from '../../../../contract/portfolio/performance'
import { difference } from '../../../lib/incomplete'
import { percent, type ReportColumn, text } from '../report/columns'
import { ReportTable } from '../report/ReportTable'
import { PERIOD_NAMES } from '../wording'

export const AS_RETURN = { signed: true, decimals: 2 }

export const excessOf = (returns: Returns | null): number | null =>
  returns && difference(returns.net, returns.benchmark)

export function returnColumns<Row>(returns: (row: Row) => Returns | null): ReportColumn<Row>[] {
  return [
    percent('Gross', (row) => returns(row)?.gross, AS_RETURN),
    percent('Net', (row) => returns(row)?.net, AS_RETURN),
    percent('Benchmark', (row) => returns(row)?.benchmark, AS_RETURN),
    percent('Net less benchmark', (row) => excessOf(returns(row)), AS_RETURN),
  ]
}

const COLUMNS: ReportColumn<PeriodReturns>[] = [
  text('Period', (row) => PERIOD_NAMES[row.period], { kind: 'short' }),
  ...returnColumns((row: PeriodReturns) => row.cumulative),
  percent('Net a year', (row) => row.annualised?.net, AS_RETURN),
  percent('Benchmark a year', (row) => row.annualised?.benchmark, AS_RETURN),
]

export function PeriodsTable({ asOf, periods }: { asOf: string | null; periods: PeriodReturns[] }): ReactNode {
  return (
    <ReportTable
      title="Returns by period"
      description="Cumulative, and as an average a year for twelve months or more."
      asOf={asOf}
      columns={COLUMNS}
      rows={periods}
      rowKey={(row) => row.period}
    />
  )
}
