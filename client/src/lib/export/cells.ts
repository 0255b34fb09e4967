import { toMajorUnits } from '../format'
import type { ExportColumn } from './export-column'

/** Null for a column that holds no amounts, or a row whose currency is not known. */
export function cellCurrency<Row>(column: ExportColumn<Row>, row: Row): string | null {
  if (column.type !== 'money') return null
  return typeof column.currency === 'string' ? column.currency : column.currency(row)
}

/** A cell's value in the unit that a reader expects, or null where there is none. */
export function cellValue<Row>(column: ExportColumn<Row>, row: Row): string | number | null {
  const value = column.value(row) ?? null
  if (column.type !== 'money' || typeof value !== 'number') return value
  const currency = cellCurrency(column, row)
  return currency ? toMajorUnits(value, currency) : null
}

export function cellHeading<Row>({ heading, type }: ExportColumn<Row>): string {
  return type === 'instant' ? `${heading} (UTC)` : heading
}
