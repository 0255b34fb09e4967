// Arithmetic on figures that may be missing. What is missing stays missing: it never counts as zero.
import { isWhole, leftOut, wasSent } from '~shared/reading/left-out'

type Figure = number | null | undefined

export const present = <Value>(value: Value | null | undefined): value is Value => value !== null && value !== undefined

export const difference = (a: Figure, b: Figure): number | null => (present(a) && present(b) ? a - b : null)
export const added = (...figures: Figure[]): number | null =>
  figures.every(present) ? figures.reduce((a, b) => a + b, 0) : null
export const negated = (value: Figure): number | null => difference(0, value)
export const quotient = (a: Figure, b: Figure): number | null => (present(a) && b ? a / b : null)

export const isPositive = (value: Figure): boolean => present(value) && value > 0

/** For `sort`: the largest first, and what is missing last. */
export const largestFirst = (a: Figure, b: Figure): number => (b ?? -Number.MAX_VALUE) - (a ?? -Number.MAX_VALUE)

/** How many rows a reply had in this list, readable or not. */
export const lengthOf = (rows: readonly unknown[]): number | null =>
  wasSent(rows) ? rows.length + leftOut(rows) : null

export interface Sum {
  /** Of the figures that there are. Null if there is none to add. */
  value: number | null
  isIncomplete: boolean
}

export function sumOf<Row>(rows: readonly Row[], figure: (row: Row) => Figure): Sum {
  const figures = rows.map(figure).filter(present)
  const isIncomplete = !isWhole(rows) || figures.length < rows.length
  return { value: isIncomplete && figures.length === 0 ? null : figures.reduce((a, b) => a + b, 0), isIncomplete }
}
