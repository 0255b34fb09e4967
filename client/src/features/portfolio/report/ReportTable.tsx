import { type ReactNode, use } from 'react'
import type { AllRows } from '~portal/lib/export/export-column'
import type { Scope } from '~portal/lib/export/scope'
import { PreviewContext } from '~portal/lib/print'
import { Card } from '~portal/ui/Card'
import type { Sort } from '~portal/ui/table/column'
import { DataTable } from '~portal/ui/table/DataTable'
import { ExportMenu } from '~portal/ui/table/ExportMenu'
import { EmptyState } from '~portal/ui/ViewState'
import type { ReportColumn } from './columns'
import styles from './Report.module.css'

interface ReportTableProps<Row> {
  title: string
  description?: string
  /** What holds for this table beyond what the page says. */
  scope?: Scope
  columns: ReportColumn<Row>[]
  rows: readonly Row[]
  rowKey: (row: Row) => string
  /** What an export or a print holds, when `rows` is one page of it. */
  allRows?: AllRows<Row>
  empty?: ReactNode
  sort?: Sort
  onSort?: (sort: Sort) => void
  narrow?: 'lines' | 'scroll'
  /** Above the table. */
  filters?: ReactNode
  /** Below the table. */
  children?: ReactNode
}

export function ReportTable<Row>({
  title,
  description,
  scope,
  columns,
  allRows,
  filters,
  children,
  empty,
  narrow = 'scroll',
  ...table
}: ReportTableProps<Row>): ReactNode {
  const isLive = !use(PreviewContext)
  const exportMenu = isLive && table.rows.length > 0 && (
    <div className="screen-only">
      <ExportMenu
        name={title}
        scope={scope}
        columns={columns.flatMap(({ exported }) => exported ?? [])}
        rows={allRows ?? table.rows}
      />
    </div>
  )
  return (
    <div className={styles.table}>
      <Card flush title={title} description={description} actions={exportMenu}>
        {isLive && filters}
        <DataTable
          {...table}
          label={title}
          allRows={allRows}
          columns={columns.flatMap(({ shown }) => shown ?? [])}
          narrow={narrow}
          empty={empty ?? <EmptyState title="There is nothing to list" />}
        />
        {isLive && children}
      </Card>
    </div>
  )
}
