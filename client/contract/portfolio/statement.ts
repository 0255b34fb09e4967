import * as z from 'zod'
import { essential } from '../marks'
import type { Read } from '../read'
import { amount, month, reportBasis } from './common'

/** `outflows` and `fees` are positive, and are subtracted. */
export const changes = z.object({
  opening: amount,
  inflows: amount,
  outflows: amount,
  income: amount,
  realised: amount,
  unrealised: amount,
  currencyResult: amount,
  /** The management fee and the costs of trading. */
  fees: amount,
  closing: amount,
})
export type Changes = Read<typeof changes>

export const statement = reportBasis.extend({
  from: month,
  to: month,
  total: changes,
  months: z.array(changes.extend({ month: essential(month) })),
})
export type Statement = Read<typeof statement>
