import * as z from 'zod'
import { essential } from '../marks'
import type { Read } from '../read'
import { amount, fraction, reportBasis } from './common'

export const pledge = z.object({
  isin: z.string().nullable(),
  name: essential(z.string()),
  quantity: z.int().nullable(),
  value: amount,
  haircut: fraction,
  valueAfterHaircut: amount,
})
export type Pledge = Read<typeof pledge>

const margin = z.object({
  /** What the account owes on its swaps. Negative when it is owed. */
  exposure: amount,
  required: amount,
  /** After haircuts. */
  collateral: amount,
  shortfall: amount,
  /** What the account must deliver. Zero while the shortfall is under the minimum transfer. */
  call: amount,
})

export const counterparty = margin.extend({
  name: essential(z.string()),
  threshold: amount,
  minimumTransfer: amount,
  pledges: z.array(pledge),
})
export type Counterparty = Read<typeof counterparty>

export const collateral = reportBasis.extend({ total: margin, counterparties: z.array(counterparty) })
export type Collateral = Read<typeof collateral>
