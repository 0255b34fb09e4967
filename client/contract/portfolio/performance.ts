import * as z from 'zod'
import { essential } from '../marks'
import type { Read } from '../read'
import { fraction, month, period, reportBasis } from './common'

export const returns = z.object({ gross: fraction, net: fraction, benchmark: fraction })
export type Returns = Read<typeof returns>

export const periodReturns = z.object({
  period: essential(period),
  from: month,
  to: month,
  /** Null when the period is longer than the history. */
  cumulative: returns.nullable(),
  /** Also null for under twelve months. */
  annualised: returns.nullable(),
})
export type PeriodReturns = Read<typeof periodReturns>

const rangeReturns = z.object({ from: month, to: month, cumulative: returns })

export const performance = reportBasis.extend({
  selected: rangeReturns.extend({
    annualised: returns.nullable(),
    /** Oldest first. `cumulative` runs from the start of the selected period. */
    months: z.array(returns.extend({ month: essential(month), cumulative: returns })),
  }),
  /** These and the years end where the selected period does, which is `asOf`. */
  periods: z.array(periodReturns),
  calendarYears: z.array(rangeReturns.extend({ year: essential(z.int()) })),
})
export type Performance = Read<typeof performance>
