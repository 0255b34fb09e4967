import { isWhole } from '~shared/reading/left-out'
import { Obstacle } from './errors'

export const PARTLY_READ =
  'Part of this record could not be read, and saving would remove that part. Please contact support.'

/** For a list that a write replaces. */
export function requireWhole<Rows extends readonly unknown[]>(rows: Rows): Rows {
  if (!isWhole(rows)) throw new Obstacle(PARTLY_READ)
  return rows
}
