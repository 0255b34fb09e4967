import type { HasDefault, NotNull } from 'drizzle-orm'
import { integer, type SQLiteBooleanBuilderInitial } from 'drizzle-orm/sqlite-core'

export function flag(initial = false): HasDefault<NotNull<SQLiteBooleanBuilderInitial<''>>> {
  return integer({ mode: 'boolean' }).notNull().default(initial)
}

export const CASCADE = { onDelete: 'cascade' } as const
export const SET_NULL = { onDelete: 'set null' } as const
