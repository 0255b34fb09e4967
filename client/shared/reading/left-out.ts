// What a list lacks is kept beside it, so that it stays a plain array. A copy (`filter`, `map`) does not have it.
import { isObject } from '~contract/marks'

const leftOutOf = new WeakMap<object, number>()
const neverSent = new WeakSet<object>()

/** Records how many rows the list lacks, also for a list that is made from another. */
export function withLeftOut<Rows extends readonly unknown[]>(rows: Rows, count: number): Rows {
  leftOutOf.set(rows, count)
  return rows
}

/** Stands for a list that the reply did not have. */
export function missingList(): never[] {
  const rows: never[] = []
  neverSent.add(rows)
  return rows
}

/** How many unreadable rows were left out of a list, or out of the lists in an object. Lists within rows do not count. */
export function leftOut(value: unknown): number {
  if (Array.isArray(value)) return leftOutOf.get(value) ?? 0
  return isObject(value) ? Object.values(value).reduce<number>((sum, inner) => sum + leftOut(inner), 0) : 0
}

export const wasSent = (rows: readonly unknown[]): boolean => !neverSent.has(rows)

/** Only such a list can be counted, or be written back. */
export const isWhole = (rows: readonly unknown[]): boolean => wasSent(rows) && leftOut(rows) === 0

/** For a list and for its export. */
export const describeLeftOut = (count: number): string =>
  count === 1
    ? '1 row could not be read and is left out.'
    : `${count.toLocaleString('en-GB')} rows could not be read and are left out.`
