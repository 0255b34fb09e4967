/** What happened to a call. */
export const OUTCOMES = ['matches', 'differs', 'missing', 'failed', 'refused', 'not tried'] as const
export type Outcome = (typeof OUTCOMES)[number]

/** What that means for the pages that make it. */
export const VERDICTS = ['works', 'works, with gaps', 'fails', 'not known'] as const
export type Verdict = (typeof VERDICTS)[number]

export interface Judgement {
  outcome: Outcome
  verdict: Verdict
  /** The fields that differ, or the reason for the outcome. */
  details: string[]
}

export interface Finding extends Judgement {
  endpoint: string
  method: string
  path: string
}

export const notTried = (reason: string): Judgement => ({
  outcome: 'not tried',
  verdict: 'not known',
  details: [reason],
})

export const failing = (outcome: Outcome, ...details: string[]): Judgement => ({ outcome, verdict: 'fails', details })
