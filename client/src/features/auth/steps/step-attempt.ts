import { reportFailure } from '../reports'
import type { Next, SignInStep } from './sign-in'

export interface StepProps<Kind extends SignInStep['kind'] = SignInStep['kind']> {
  step: SignInStep & { kind: Kind }
  /** Without a step, it leads back to the password. */
  onStep: (next?: SignInStep) => void
}

/** What a step's action does: it answers, and moves on to the next step. A failure is reported. */
export function answering<Args extends unknown[]>(
  { step, onStep }: StepProps,
  answer: (...args: Args) => Next,
): (...args: Args) => Promise<void> {
  return async (...args) => {
    const next = await answer(...args).catch((error: unknown) => {
      reportFailure(step.email, error)
      throw error
    })
    if (next) onStep(next)
  }
}
