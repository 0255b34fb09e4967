import * as z from 'zod'
import { essential } from '../marks'
import type { Read } from '../read'
import { amount, fraction, reportBasis } from './common'

export const investment = z.object({
  commitment: amount,
  paidIn: amount,
  undrawn: amount,
  /** Income and repaid capital. */
  distributions: amount,
  value: amount,
  /** Null for a past month. */
  yield: fraction.nullable(),
  dpi: z.number(),
  rvpi: z.number(),
  tvpi: z.number(),
})

const creditFund = investment.extend({ isin: z.string(), name: essential(z.string()), rating: z.string() })
export type CreditFund = Read<typeof creditFund>

export const alternativeCredit = reportBasis.extend({
  total: investment,
  funds: z.array(creditFund),
  /** Best first. */
  ratings: z.array(z.object({ rating: essential(z.string()), value: amount })),
})
export type AlternativeCredit = Read<typeof alternativeCredit>
