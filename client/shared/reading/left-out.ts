import { isObject } from '~contract/marks'

const COPYING_METHODS = ['map', 'filter', 'slice', 'flatMap', 'toSorted', 'toReversed'] as const

/**
 * A list that lacks rows, or that the reply did not have. Its copies lack them too, and a cache tells it from a whole
 * list of the same rows. A whole list is a plain array.
 */
class PartialList<Row> extends Array<Row> {
  leftOut = 0
  wasSent = true
}

type Gaps = Pick<PartialList<unknown>, 'leftOut' | 'wasSent'>

function withGaps<Row>(rows: readonly Row[], { leftOut, wasSent }: Gaps): Row[] {
  const copy: Row[] = leftOut === 0 && wasSent ? [] : Object.assign(new PartialList<Row>(), { leftOut, wasSent })
  for (const row of rows) copy.push(row)
  return copy
}

for (const name of COPYING_METHODS) {
  Object.defineProperty(PartialList.prototype, name, {
    value(this: PartialList<unknown>, ...args: unknown[]): unknown[] {
      return withGaps(([...this][name] as (...args: unknown[]) => unknown[])(...args), this)
    },
  })
}

/** For a list that is put together from others. A copy made by `map`, `filter` or `toSorted` needs none. */
export function withLeftOut<Row>(rows: readonly Row[], count: number): Row[] {
  return withGaps(rows, { leftOut: count, wasSent: wasSent(rows) })
}

/** Stands for a list that the reply did not have. */
export const missingList = (): never[] => withGaps<never>([], { leftOut: 0, wasSent: false })

/** How many unreadable rows were left out of a list, or out of the lists in an object. Lists within rows do not count. */
export function leftOut(value: unknown): number {
  if (Array.isArray(value)) return value instanceof PartialList ? value.leftOut : 0
  return isObject(value) ? Object.values(value).reduce<number>((sum, inner) => sum + leftOut(inner), 0) : 0
}

export const wasSent = (rows: readonly unknown[]): boolean => !(rows instanceof PartialList) || rows.wasSent

/** Only such a list can be counted, or be written back. */
export const isWhole = (rows: readonly unknown[]): boolean => wasSent(rows) && leftOut(rows) === 0

/** For a list and for its export. */
export const describeLeftOut = (count: number): string =>
  count === 1
    ? '1 row could not be read and is left out.'
    : `${count.toLocaleString('en-GB')} rows could not be read and are left out.`
