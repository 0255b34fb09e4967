import Papa from 'papaparse'
import { cellHeading, cellValue } from './cells'
import type { ExportColumn } from './export-column'

/** Without it Excel reads the file as Windows-1252 and garbles accents. */
const BYTE_ORDER_MARK = '\uFEFF'
/** Papa Parse's own pattern misses a formula that has a line break in it. */
const FORMULA_START = /^[=+\-@\t\r]/

function csvValue<Row>(column: ExportColumn<Row>, row: Row): string | number | null {
  const value = cellValue(column, row)
  // Excel takes this form for a time, but not ISO 8601's.
  return column.type === 'instant' && value ? new Date(value).toISOString().slice(0, 19).replace('T', ' ') : value
}

export function toCsv<Row>(columns: ExportColumn<Row>[], rows: readonly Row[]): Blob {
  const lines = [columns.map(cellHeading), ...rows.map((row) => columns.map((column) => csvValue(column, row)))]
  return new Blob([BYTE_ORDER_MARK, Papa.unparse(lines, { escapeFormulae: FORMULA_START })], {
    type: 'text/csv;charset=utf-8',
  })
}
