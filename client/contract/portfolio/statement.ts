import * as z from 'zod'
import { amount, month, monthRange, reportBasis } from './common'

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
export type Changes = z.output<typeof changes>

export const statement = reportBasis.extend({
  ...monthRange.shape,
  total: changes,
  months: z.array(changes.extend({ month })),
})
export type Statement = z.output<typeof statement>
