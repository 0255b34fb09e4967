import Papa from 'papaparse'
import { cellHeading, cellValue } from './cells'
import type { ExportColumn } from './export-column'
import type { Detail } from './scope'

/** Without it Excel reads the file as Windows-1252 and garbles accents. */
const BYTE_ORDER_MARK = '\uFEFF'
/** Papa Parse's own pattern misses a formula that has a line break in it. */
const FORMULA_START = /^[=+\-@\t\r]/

function csvValue<Row>(column: ExportColumn<Row>, row: Row): string | number | null {
  const value = cellValue(column, row)
  // A CSV has no cell formats, so it holds the percentage that the heading names. Rounding undoes the binary error.
  if (column.type === 'percent' && typeof value === 'number') return Number((value * 100).toPrecision(12))
  // Excel takes this form for a time, but not ISO 8601's.
  return column.type === 'instant' && value ? new Date(value).toISOString().slice(0, 19).replace('T', ' ') : value
}

const csvHeading = <Row>(column: ExportColumn<Row>): string =>
  column.type === 'percent' ? `${column.heading} (%)` : cellHeading(column)

/** The details are the last columns, so that the file stays one plain table, and rows from several files can be mixed. */
export default function toCsv<Row>(columns: ExportColumn<Row>[], rows: readonly Row[], details: Detail[]): Blob {
  const added = details.filter(([label]) => !columns.some(({ heading }) => heading === label))
  const all = [...columns, ...added.map(([heading, text]): ExportColumn<Row> => ({ heading, value: () => text }))]
  const lines = [all.map(csvHeading), ...rows.map((row) => all.map((column) => csvValue(column, row)))]
  return new Blob([BYTE_ORDER_MARK, Papa.unparse(lines, { escapeFormulae: FORMULA_START })], {
    type: 'text/csv;charset=utf-8',
  })
}
