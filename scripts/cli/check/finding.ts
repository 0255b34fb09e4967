export const OUTCOMES = ['matches', 'differs', 'missing', 'failed', 'refused', 'not tried'] as const
export type Outcome = (typeof OUTCOMES)[number]

export interface Verdict {
  outcome: Outcome
  /** The fields that differ, or the reason for the outcome. */
  details: string[]
}

export interface Finding extends Verdict {
  endpoint: string
  method: string
  path: string
}
