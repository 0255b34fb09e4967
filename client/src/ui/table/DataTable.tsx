import clsx from 'clsx'
import type { ReactNode } from 'react'
import type { AllRows } from '~portal/lib/export/export-column'
import { MISSING } from '~portal/lib/format'
import { useIsPrinting } from '~portal/lib/print'
import { CheckboxInput } from '../inputs/Toggles'
import type { Column, Selection, Sort } from './column'
import { ColumnHeading } from './ColumnHeading'
import styles from './Table.module.css'
import { usePrintedRows } from './use-printed-rows'

/** On a phone a row becomes a card or two lines, or a grid of figures scrolls sideways. */
const NARROW = { stack: styles.stacked, lines: clsx(styles.stacked, styles.lines), scroll: styles.scrolling }

export interface DataTableProps<Row> {
  label: string
  /** The first names the row. */
  columns: Column<Row>[]
  rows: readonly Row[]
  /** What is printed, when `rows` is one page of it. */
  allRows?: AllRows<Row>
  rowKey: (row: Row) => string
  /** Shown instead of a table without rows. */
  empty: ReactNode
  sort?: Sort
  onSort?: (sort: Sort) => void
  selection?: Selection<Row>
  narrow?: keyof typeof NARROW
}

function SelectRows<Row>({
  label,
  keys,
  selection,
}: {
  label: string
  keys: string[]
  selection: Selection<Row>
}): ReactNode {
  const selected = keys.filter((key) => selection.keys.has(key)).length
  const change = (select: boolean): void =>
    selection.onChange(
      new Set(select ? [...selection.keys, ...keys] : [...selection.keys].filter((key) => !keys.includes(key))),
    )
  return (
    <CheckboxInput
      label={label}
      hideLabel
      value={selected === keys.length}
      isIndeterminate={selected > 0 && selected < keys.length}
      onChange={change}
    />
  )
}

function cellOf<Row>({ cell, kind }: Column<Row>, row: Row): ReactNode {
  const content = cell(row)
  return content === null && kind !== 'actions' ? MISSING : content
}

function Cells<Row>({
  columns,
  content,
}: {
  columns: Column<Row>[]
  content: (column: Column<Row>) => ReactNode
}): ReactNode {
  return columns.map((column, index) => {
    const { heading, kind, isWide, inLines } = column
    if (index === 0)
      return (
        <th key={heading} scope="row" data-kind={kind}>
          {content(column)}
        </th>
      )
    return (
      <td
        key={heading}
        data-kind={kind}
        data-wide={isWide}
        data-lines={inLines}
        data-label={kind === 'actions' ? undefined : heading}
      >
        {content(column)}
      </td>
    )
  })
}

export function DataTable<Row>({
  label,
  columns: allColumns,
  rows,
  allRows,
  rowKey,
  empty,
  sort,
  onSort,
  selection,
  narrow = 'stack',
}: DataTableProps<Row>): ReactNode {
  const { whole, panel } = usePrintedRows(rows, allRows)
  const columns = useIsPrinting() ? allColumns.filter(({ isScreenOnly }) => !isScreenOnly) : allColumns
  if (rows.length === 0) return empty
  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- What scrolls must be reachable by keyboard.
    <div className={styles.scroller} role="group" aria-label={label} tabIndex={0} data-whole={whole && true}>
      <table className={clsx(styles.table, NARROW[narrow])} aria-label={label}>
        <thead>
          <tr>
            {selection && (
              <th scope="col" data-kind="select">
                <SelectRows label="Select all on this page" keys={rows.map(rowKey)} selection={selection} />
              </th>
            )}
            {columns.map((column) => (
              <ColumnHeading key={column.heading} column={column} sort={sort} onSort={onSort} />
            ))}
          </tr>
        </thead>
        <tbody>
          {(whole ?? rows).map((row) => (
            <tr key={rowKey(row)}>
              {selection && (
                <td data-kind="select">
                  <SelectRows label={`Select ${selection.describe(row)}`} keys={[rowKey(row)]} selection={selection} />
                </td>
              )}
              <Cells columns={columns} content={(column) => cellOf(column, row)} />
            </tr>
          ))}
        </tbody>
        {columns.some(({ total }) => total !== undefined) && (
          <tfoot>
            <tr>
              {selection && <td />}
              <Cells columns={columns} content={({ total }) => total} />
            </tr>
          </tfoot>
        )}
      </table>
      {panel}
    </div>
  )
}
