import * as z from 'zod'
import type { Read } from '../read'
import { assetMix } from './asset-mix'
import { counterparty } from './collateral'
import { reportBasis } from './common'
import { coverage, hedge } from './funding'
import { performance } from './performance'

/** Parts of the other reports, so that the summary needs none of their widgets. */
export const committeeSummary = reportBasis.extend({
  total: assetMix.shape.total,
  previousTotal: assetMix.shape.previousTotal,
  classes: assetMix.shape.classes,
  periods: performance.shape.periods,
  coverage: coverage.nullable(),
  /** Null for a past month, as `marginCalls` is: their reports have no history. */
  hedgeRatio: hedge.shape.hedgeRatio,
  marginCalls: z.array(counterparty.pick({ name: true, call: true })).nullable(),
})
export type CommitteeSummary = Read<typeof committeeSummary>
