import { ChartLine, Table2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { MISSING } from '~portal/lib/format'
import { IconButton } from '../Button'
import type { Column } from '../table/column'
import { DataTable } from '../table/DataTable'
import { EmptyState } from '../ViewState'
import styles from './Chart.module.css'
import { type Legend, LegendKey } from './LegendKey'
import type { ChartProps } from './series'

function ChartTable({ label, categoryHeading, categories, series, format }: ChartProps): ReactNode {
  const figures = series.map(({ name, values }): Column<number> => ({
    heading: name,
    kind: 'figure',
    cell: (index) => (typeof values[index] === 'number' ? format(values[index]) : MISSING),
  }))
  const columns: Column<number>[] = [{ heading: categoryHeading, cell: (index) => categories[index] }, ...figures]
  return (
    <div className={styles.tableView}>
      <DataTable
        label={label}
        columns={columns}
        rows={[...categories.keys()]}
        rowKey={String}
        empty={null}
        narrow="scroll"
      />
    </div>
  )
}

/** A chart's legend, and the switch to the same figures as a table. */
export function ChartFrame({
  legend,
  children,
  ...chart
}: ChartProps & { legend: Legend[]; children: ReactNode }): ReactNode {
  const [asTable, setAsTable] = useState(false)
  if (chart.categories.length === 0) return <EmptyState icon={ChartLine} title="There are no figures to chart" />
  return (
    <div className={styles.frame}>
      <div className={styles.top}>
        <div className={styles.legend}>
          {legend.map((key) => (
            <LegendKey key={key.name} {...key} />
          ))}
        </div>
        <IconButton
          label={`Show as ${asTable ? 'chart' : 'table'}: ${chart.label}`}
          icon={asTable ? ChartLine : Table2}
          onPress={() => setAsTable(!asTable)}
        />
      </div>
      {asTable ? <ChartTable {...chart} /> : children}
    </div>
  )
}
