import * as z from 'zod'
import { essential } from '../marks'
import type { Read } from '../read'
import { amount, fraction, month, reportBasis } from './common'

const coverageMonth = z.object({
  month: essential(month),
  assets: amount,
  liabilities: amount,
  currentRatio: fraction,
  /** Null until there are twelve month-ends. */
  policyRatio: fraction.nullable(),
})
export type CoverageMonth = Read<typeof coverageMonth>

export const coverage = reportBasis.extend({
  minimumRatio: fraction,
  requiredRatio: fraction,
  latest: coverageMonth.extend({ month }),
  /** Oldest first. */
  months: z.array(coverageMonth),
})
export type Coverage = Read<typeof coverage>

export const MAX_SHOCK_BP = 200
export const SHOCK_STEP_BP = 25

/** DV01 is what the value falls by when rates rise by one basis point. */
const sensitivity = z.object({ assetDv01: amount, liabilityDv01: amount, hedgeRatio: fraction.nullable() })

const maturityBucket = sensitivity.extend({ maturity: essential(z.string()) })
export type MaturityBucket = Read<typeof maturityBucket>

const rateShock = z.object({
  shockBp: essential(z.int()),
  assets: amount,
  liabilities: amount,
  coverageRatio: fraction,
})

export const hedge = reportBasis.extend({
  ...sensitivity.shape,
  discountRate: fraction,
  minimumRatio: fraction,
  requiredRatio: fraction,
  buckets: z.array(maturityBucket),
  /** Every step of a parallel shift, so that the control answers without a call. */
  shocks: z.array(rateShock),
})
export type Hedge = Read<typeof hedge>
