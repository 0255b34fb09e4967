import { asc, desc, type SQL, type SQLWrapper } from 'drizzle-orm'

/** For a list that is asked for without `maxItems`. SQLite takes an offset only with a limit. */
export const EVERY_ROW = Number.MAX_SAFE_INTEGER

export function ordered(sortType: 'asc' | 'desc', ...columns: SQLWrapper[]): SQL[] {
  return columns.map((column) => (sortType === 'asc' ? asc(column) : desc(column)))
}
