import { isWhole } from '~shared/reading/left-out'

export const PARTLY_READ =
  'Part of this record could not be read, and saving would remove that part. Please contact support.'

/** For a list that a write replaces. */
export function requireWhole<Rows extends readonly unknown[]>(rows: Rows): Rows {
  if (!isWhole(rows)) throw new Error(PARTLY_READ)
  return rows
}
