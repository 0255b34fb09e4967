import type { ReactNode } from 'react'
import type { Performance, PeriodReturns, Returns } from '~contract/portfolio/performance'
import { leftOut, withLeftOut } from '~shared/reading/left-out'
import { difference } from '~portal/lib/arithmetic'
import { joined } from '~portal/lib/labels'
import { exportOnly, percent, type ReportColumn, text } from '../report/columns'
import styles from '../report/Report.module.css'
import { ReportTable } from '../report/ReportTable'
import { formatRange, PERIOD_NAMES } from '../wording'

export const AS_RETURN = { signed: true, decimals: 2, plain: true }
export const AS_EXCESS = { ...AS_RETURN, plain: false }

export const excessOf = (returns: Returns | null): number | null =>
  returns && difference(returns.net, returns.benchmark)

export function returnColumns<Row>(returns: (row: Row) => Returns | null): ReportColumn<Row>[] {
  return [
    percent('Gross', (row) => returns(row)?.gross, AS_RETURN),
    percent('Net', (row) => returns(row)?.net, AS_RETURN),
    percent('Benchmark', (row) => returns(row)?.benchmark, AS_RETURN),
    percent('Excess return', (row) => excessOf(returns(row)), AS_EXCESS),
  ]
}

type Row = Omit<PeriodReturns, 'period'> & { name: string }

const monthsOf = (row: Row): string | null => (row.from && row.to ? formatRange(row) : null)

const nameWithMonths = (row: Row): ReactNode => (
  <>
    {row.name} <span className={styles.detail}>{monthsOf(row)}</span>
  </>
)

const COLUMNS: ReportColumn<Row>[] = [
  text('Period', (row) => row.name, { kind: 'short', cell: nameWithMonths }),
  exportOnly(text('Months', monthsOf)),
  ...returnColumns((row: Row) => row.cumulative),
  percent('Net, annualised', (row) => row.annualised?.net, AS_RETURN),
  percent('Benchmark, annualised', (row) => row.annualised?.benchmark, AS_RETURN),
]

interface PeriodsTableProps {
  periods: PeriodReturns[]
  /** A period that the user put together. It comes first. */
  custom?: Performance['selected']
}

export function PeriodsTable({ periods, custom }: PeriodsTableProps): ReactNode {
  const rows: Row[] = [
    ...(custom ? [{ ...custom, name: 'Custom' }] : []),
    ...periods.map((row) => ({ ...row, name: PERIOD_NAMES[row.period] })),
  ]
  return (
    <ReportTable
      title="Returns by period"
      description="Cumulative, and annualised for twelve months or more."
      columns={COLUMNS}
      scope={{ filters: custom ? { 'Custom period': joined([custom.from, custom.to], ' to ') } : undefined }}
      rows={withLeftOut(rows, leftOut(periods))}
      rowKey={(row) => row.name}
    />
  )
}
