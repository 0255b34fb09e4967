import * as z from 'zod'
import { essential } from '../marks'
import { amount, fraction, reportBasis } from './common'

const investment = z.object({
  commitment: amount,
  paidIn: amount,
  undrawn: amount,
  /** Income and repaid capital. */
  distributions: amount,
  value: amount,
  yield: fraction,
  dpi: z.number(),
  rvpi: z.number(),
  tvpi: z.number(),
})
export type Investment = z.output<typeof investment>

export const creditFund = investment.extend({ isin: z.string(), name: essential(z.string()), rating: z.string() })
export type CreditFund = z.output<typeof creditFund>

export const alternativeCredit = reportBasis.extend({
  total: investment,
  funds: z.array(creditFund),
  /** Best first. */
  ratings: z.array(z.object({ rating: essential(z.string()), value: amount })),
})
export type AlternativeCredit = z.output<typeof alternativeCredit>
