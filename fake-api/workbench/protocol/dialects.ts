import * as z from 'zod'

export const DIALECTS = ['exact', 'sparse', 'loose'] as const
export const dialect = z.enum(DIALECTS)
export type Dialect = z.output<typeof dialect>

export function describeDialect(name: Dialect): string | undefined {
  return name === 'exact' ? undefined : `Dialect: ${name}`
}
