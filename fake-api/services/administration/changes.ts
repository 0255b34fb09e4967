import type { Context } from '~fake/world/context'
import { recordActivity } from '~fake/world/activity'

export function recordChange(context: Context, accountId: string, description: string): void {
  recordActivity(context, accountId, 'STAFF_CHANGE', description)
}

/** The labels of the fields in which `next` differs from `current`. A field that `next` leaves out is unchanged. */
export function changedFields<Field extends string>(
  labels: Record<Field, string>,
  current: Record<NoInfer<Field>, unknown>,
  next: Partial<Record<NoInfer<Field>, unknown>>,
): string[] {
  return (Object.keys(labels) as Field[])
    .filter((field) => next[field] !== undefined && next[field] !== current[field])
    .map((field) => labels[field])
}

const list = new Intl.ListFormat('en-GB')
export const inWords = (items: string[]): string => list.format(items)
