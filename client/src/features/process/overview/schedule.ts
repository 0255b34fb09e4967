import type { Workstream } from '~contract/process'
import { daysBetween } from '~portal/lib/days'
import { countOf } from '~portal/lib/format'

export type PlannedWorkstream = Workstream & { startDate: string; endDate: string }

export function isPlanned(workstream: Workstream): workstream is PlannedWorkstream {
  return workstream.active === true && workstream.startDate !== null && workstream.endDate !== null
}

export function distanceTo(date: string, today: string): string {
  const days = daysBetween(today, date)
  if (days === 0) return 'Today'
  return days > 0 ? `In ${countOf(days, 'day')}` : `${countOf(-days, 'day')} ago`
}

export function phaseOf({ startDate, endDate }: PlannedWorkstream, today: string): 'Upcoming' | 'Under way' | 'Ended' {
  if (today < startDate) return 'Upcoming'
  return today > endDate ? 'Ended' : 'Under way'
}

/** Places a date on an axis from 0 to 1 that holds all of `dates`. `partOfDay` is 0 for its start and 1 for its end. */
export function dayScale(dates: string[]): (date: string, partOfDay: number) => number {
  const sorted = [...dates].sort()
  const [first = ''] = sorted
  const days = daysBetween(first, sorted.at(-1) ?? first) + 1
  return (date, partOfDay) => (daysBetween(first, date) + partOfDay) / days
}
