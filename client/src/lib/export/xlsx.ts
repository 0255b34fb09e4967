import writeExcelFile, { type Cell } from 'write-excel-file/universal'
import { minorDigits } from '~contract/units'
import { cellCurrency, cellHeading, cellValue } from './cells'
import type { ExportColumn } from './export-column'
import type { Detail } from './scope'

const FORMATS = {
  date: 'yyyy-mm-dd',
  instant: 'yyyy-mm-dd hh:mm:ss',
  percent: '0.00%',
  number: undefined,
}
const WIDTH = { min: 12, max: 60 }

/** Such as `#,##0.00`. */
const moneyFormat = (currency: string): string => `#,##${(0).toFixed(minorDigits(currency))}`

function toCell<Row>(column: ExportColumn<Row>, row: Row): Cell {
  const value = cellValue(column, row)
  const { type = 'text' } = column
  if (value === null) return null
  // A string cell is never evaluated, whatever it starts with.
  if (type === 'text') return { type: String, value: String(value) }
  if (type === 'date' || type === 'instant') return { type: Date, value: new Date(value), format: FORMATS[type] }
  const format = type === 'money' ? moneyFormat(cellCurrency(column, row) ?? '') : FORMATS[type]
  return { type: Number, value: Number(value), format }
}

function widthOf<Row>(column: ExportColumn<Row>, rows: readonly Row[]): { width: number } {
  const longest = rows.reduce(
    (most, row) => Math.max(most, String(cellValue(column, row) ?? '').length),
    cellHeading(column).length,
  )
  return { width: Math.min(WIDTH.max, Math.max(WIDTH.min, longest + 6)) }
}

const heading = (value: string): Cell => ({ type: String, value, fontWeight: 'bold' })

/** The details have a sheet of their own, so that the first can be sorted and filtered as it is. */
export default function toXlsx<Row>(
  columns: ExportColumn<Row>[],
  rows: readonly Row[],
  details: Detail[],
): Promise<Blob> {
  const cells = rows.map((row) => columns.map((column) => toCell(column, row)))
  return writeExcelFile([
    {
      sheet: 'Data',
      data: [columns.map((column) => heading(cellHeading(column))), ...cells],
      columns: columns.map((column) => widthOf(column, rows)),
      stickyRowsCount: 1,
    },
    {
      sheet: 'About',
      data: details.map(([label, value]): Cell[] => [heading(label), { type: String, value }]),
      columns: [{ width: WIDTH.min }, { width: WIDTH.max }],
    },
  ]).toBlob()
}
