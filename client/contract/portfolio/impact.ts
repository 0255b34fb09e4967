import * as z from 'zod'
import { essential, openEnded } from '../marks'
import type { Read } from '../read'
import { amount, fraction, reportBasis } from './common'

export const IMPACT_LABELS = ['Green', 'Social', 'Sustainability'] as const
export type ImpactLabel = (typeof IMPACT_LABELS)[number]

const impactBond = z.object({
  isin: z.string(),
  name: essential(z.string()),
  label: openEnded(z.enum(IMPACT_LABELS)),
  value: amount,
  faceValue: amount,
  issueSize: amount,
  /** Tonnes of CO2 avoided a year by the whole issue. Null when the issuer has not reported. */
  reportedCo2: z.number().nullable(),
  attributedCo2: z.number().nullable(),
})
export type ImpactBond = Read<typeof impactBond>

export const share = z.object({ name: essential(z.string()), value: amount, weight: fraction })

export const impact = reportBasis.extend({
  value: amount,
  /** Of the bonds that report. Null when none does. */
  attributedCo2: z.number().nullable(),
  /** The part of `value` that reports. */
  dataCoverage: fraction,
  labels: z.array(share),
  useOfProceeds: z.array(share),
  bonds: z.array(impactBond),
})
export type Impact = Read<typeof impact>
