import type { ReactNode } from 'react'
import type { ExportColumn } from '~portal/lib/export/export-column'
import { type FigureOptions, formatDate, MISSING } from '~portal/lib/format'
import type { Sum } from '~portal/lib/arithmetic'
import { Figure } from '~portal/ui/Figure'
import type { Column } from '~portal/ui/table/column'
import styles from './Report.module.css'

/** One declaration for the screen and for the export, so that the two cannot drift apart. */
export interface ReportColumn<Row> {
  shown?: Column<Row>
  exported?: ExportColumn<Row>
}

type Read<Row, Value> = (row: Row) => Value | null | undefined

interface FigureColumnOptions extends FigureOptions {
  /** The server's figure, or a sum of the rows. */
  total?: number | null | Sum
  sortBy?: string
  /** A sign without a colour. */
  plain?: boolean
  inLines?: 'key'
}

function figureColumn<Row>(
  heading: string,
  value: Read<Row, number>,
  unit: string | undefined,
  { total, sortBy, inLines, ...options }: FigureColumnOptions,
): Column<Row> {
  const sum = typeof total === 'object' && total ? total : { value: total, isIncomplete: false }
  return {
    heading,
    sortBy,
    inLines,
    kind: 'figure',
    cell: (row) => <Figure value={value(row)} unit={unit} {...options} />,
    total:
      total === undefined ? undefined : (
        <>
          <Figure value={sum.value} unit={unit} {...options} />
          {sum.isIncomplete && <span className={styles.detail}>Incomplete</span>}
        </>
      ),
  }
}

export function text<Row>(
  heading: string,
  value: Read<Row, string>,
  look: Partial<Column<Row>> = {},
): ReportColumn<Row> {
  return {
    shown: { heading, inLines: 'bare', cell: (row) => value(row) ?? MISSING, ...look },
    exported: { heading, value },
  }
}

export function date<Row>(heading: string, value: Read<Row, string>, sortBy?: string): ReportColumn<Row> {
  return {
    shown: { heading, sortBy, kind: 'short', cell: (row) => formatDate(value(row)) },
    exported: { heading, type: 'date', value },
  }
}

export function number<Row>(
  heading: string,
  value: Read<Row, number>,
  options: FigureColumnOptions = {},
): ReportColumn<Row> {
  return { shown: figureColumn(heading, value, undefined, options), exported: { heading, type: 'number', value } }
}

export function percent<Row>(
  heading: string,
  value: Read<Row, number>,
  options: FigureColumnOptions = {},
): ReportColumn<Row> {
  return { shown: figureColumn(heading, value, 'percent', options), exported: { heading, type: 'percent', value } }
}

/** Whole units on screen, unless `decimals` says otherwise. An export always has the cents. */
export function money<Row>(
  heading: string,
  value: Read<Row, number>,
  currency: string,
  options: FigureColumnOptions = {},
): ReportColumn<Row> {
  return {
    shown: figureColumn(heading, value, currency, { decimals: 0, ...options }),
    exported: { heading: `${heading} (${currency})`, type: 'money', value, currency },
  }
}

export const exportOnly = <Row,>({ exported }: ReportColumn<Row>): ReportColumn<Row> => ({ exported })

/** A column that a row of two lines has no room for. */
export const minor = <Row,>({ shown, exported }: ReportColumn<Row>): ReportColumn<Row> => ({
  shown: shown && { ...shown, inLines: 'minor' },
  exported,
})

/** The ISIN lies under the name on screen, and has a column of its own in an export. */
export function instrument<Row extends { name: string; isin: string | null }>(
  heading: string,
  look: Partial<Column<Row>> = {},
): ReportColumn<Row>[] {
  const cell = ({ name, isin }: Row): ReactNode => (
    <span className={styles.name}>
      {name} {isin && <span className={styles.detail}>{isin}</span>}
    </span>
  )
  return [text(heading, (row) => row.name, { cell, ...look }), exportOnly(text('ISIN', (row) => row.isin))]
}

/** A price in the instrument's own currency, with the rate that converts it. */
export function price<Row extends { price: number | null; priceCurrency: string | null; fxRate: number | null }>(
  currency: string,
): ReportColumn<Row>[] {
  const cell = ({ price, priceCurrency, fxRate }: Row): ReactNode => (
    <>
      <Figure value={price} unit={priceCurrency} />{' '}
      {priceCurrency && priceCurrency !== currency && (
        <span className={styles.detail}>
          × <Figure value={fxRate} decimals={4} />
        </span>
      )}
    </>
  )
  return [
    {
      shown: { heading: 'Price', kind: 'figure', cell },
      exported: { heading: 'Price', type: 'money', value: (row) => row.price, currency: (row) => row.priceCurrency },
    },
    exportOnly(text('Price currency', (row) => row.priceCurrency)),
    exportOnly(number('Exchange rate', (row) => row.fxRate)),
  ]
}
