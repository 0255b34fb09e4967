interface Dates {
  dateFrom: string
  dateTo: string
}

const QUARTER_DAYS = {
  '': ['01-01', '12-31'],
  Q1: ['01-01', '03-31'],
  Q2: ['04-01', '06-30'],
  Q3: ['07-01', '09-30'],
  Q4: ['10-01', '12-31'],
} as const

export type Quarter = keyof typeof QUARTER_DAYS
export const QUARTERS = Object.keys(QUARTER_DAYS) as Quarter[]

/** Either may be empty, for all of them. */
export interface Preset {
  year: string
  quarter: Quarter
}

/** A quarter without a year is the last one of that name that has begun. */
export function datesOf({ year, quarter }: Preset, today: string): Dates {
  if (!year && !quarter) return { dateFrom: '', dateTo: '' }
  const [first, last] = QUARTER_DAYS[quarter]
  const chosen = year || Number(today.slice(0, 4)) - (today.slice(5) < first ? 1 : 0)
  return { dateFrom: `${chosen}-${first}`, dateTo: `${chosen}-${last}` }
}

/** Undefined for dates of the user's own. */
export function presetOf({ dateFrom, dateTo }: Dates): Preset | undefined {
  if (!dateFrom && !dateTo) return { year: '', quarter: '' }
  const year = dateFrom.slice(0, 4)
  const quarter = QUARTERS.find((name) => {
    const [first, last] = QUARTER_DAYS[name]
    return dateFrom === `${year}-${first}` && dateTo === `${year}-${last}`
  })
  return quarter === undefined ? undefined : { year, quarter }
}
