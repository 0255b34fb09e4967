import type { ReactNode } from 'react'
import type { ExportColumn } from '~portal/lib/export/export-column'
import type { Scope } from '~portal/lib/export/scope'
import { Card } from '~portal/ui/Card'
import { Figure } from '~portal/ui/Figure'
import type { Column } from '~portal/ui/table/column'
import { DataTable } from '~portal/ui/table/DataTable'
import { ExportMenu } from '~portal/ui/table/ExportMenu'
import styles from '../Funds.module.css'
import type { Measure } from './measures'

/** One row of the table: a period, or a fund. */
export interface FigureRow {
  label: string
  /** For a period, the months that it covers. */
  months?: string
  figures: Record<string, number | null | undefined>
}

export type FigureColumn = Omit<Measure, 'key'> & { key: string; isDifference?: boolean }

interface FigureTableProps {
  title: string
  description: string
  scope: Scope
  rowHeading: string
  columns: FigureColumn[]
  rows: FigureRow[]
  /** A chart of the same figures. */
  children?: ReactNode
}

/** A card with a grid of percentages and ratios, and its export. */
export function FigureTable({
  title,
  description,
  scope,
  rowHeading,
  columns,
  rows,
  children,
}: FigureTableProps): ReactNode {
  const shown: Column<FigureRow>[] = columns.map(({ label, key, unit, signed, isDifference }) => ({
    heading: label,
    kind: 'figure',
    cell: ({ figures }) => (
      <Figure value={figures[key]} unit={unit} signed={signed} plain={!isDifference} decimals={2} />
    ),
  }))
  const exported: ExportColumn<FigureRow>[] = columns.map(({ label, key, unit }) => ({
    heading: label,
    type: unit ?? 'number',
    value: ({ figures }: FigureRow) => figures[key],
  }))
  const monthsColumn: ExportColumn<FigureRow>[] = rows.some(({ months }) => months)
    ? [{ heading: 'Months', value: ({ months }) => months }]
    : []
  const name = ({ label, months }: FigureRow): ReactNode => (
    <>
      {label} {months && <span className={styles.detail}>{months}</span>}
    </>
  )
  const actions = (
    <ExportMenu
      name={title}
      scope={scope}
      columns={[{ heading: rowHeading, value: ({ label }) => label }, ...monthsColumn, ...exported]}
      rows={rows}
    />
  )
  return (
    <Card flush title={title} description={description} actions={actions}>
      {children && <div style={{ padding: '0 var(--card-padding) var(--space-4)' }}>{children}</div>}
      <div className={styles.figures}>
        <DataTable
          label={title}
          columns={[{ heading: rowHeading, kind: 'short', cell: name }, ...shown]}
          rows={rows}
          rowKey={({ label }) => label}
          empty={null}
          narrow="scroll"
        />
      </div>
    </Card>
  )
}
