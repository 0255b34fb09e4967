import type { ReactNode } from 'react'
import * as z from 'zod'
import { lastDayOfMonth } from '~shared/months'
import { formatMonth } from '~portal/lib/format'
import { pageParam, useUrlState } from '~portal/lib/use-url-state'
import { usePage } from '~portal/ui/table/PagedTable'
import type { ReportColumn } from './columns'
import { ReportTable } from './ReportTable'

const MONTHS_PER_PAGE = 12
const view = z.object({ monthsPage: pageParam })

interface MonthlyTableProps<Row> {
  title: string
  description?: string
  /** Those after the month. */
  columns: ReportColumn<Row>[]
  /** Oldest first. */
  months: Row[]
}

/** A year at a time, newest first. An export or a print holds every month, oldest first. */
export function MonthlyTable<Row extends { month: string }>({
  months,
  columns,
  ...table
}: MonthlyTableProps<Row>): ReactNode {
  const [{ monthsPage }, update] = useUrlState(view)
  const onPage = (monthsPage: number): void => update({ monthsPage })
  const { shown, pagination } = usePage(months.toReversed(), { page: monthsPage, onPage, pageSize: MONTHS_PER_PAGE })
  const monthColumn: ReportColumn<Row> = {
    shown: { heading: 'Month', kind: 'short', cell: ({ month }) => formatMonth(month) },
    exported: { heading: 'Month end', type: 'date', value: ({ month }) => lastDayOfMonth(month) },
  }
  return (
    <ReportTable
      {...table}
      scope={{ period: { from: months[0]?.month, to: months.at(-1)?.month } }}
      columns={[monthColumn, ...columns]}
      rows={shown}
      allRows={months}
      rowKey={({ month }) => month}
    >
      {pagination}
    </ReportTable>
  )
}
