import { stepFailureText } from '../failures'
import { reportFailure } from '../reports'
import { type Attempt, useAttempt } from '../use-attempt'
import type { Next, SignInStep } from './sign-in'

export interface StepProps<Kind extends SignInStep['kind'] = SignInStep['kind']> {
  step: SignInStep & { kind: Kind }
  /** Without a step, it leads back to the password. */
  onStep: (next?: SignInStep) => void
}

/** Answers a step, and moves on to the next. A failure is reported, and stays on the page. */
export function useStepAttempt<Args extends unknown[]>(
  { step, onStep }: StepProps,
  answer: (...args: Args) => Next,
  describe = stepFailureText,
): Attempt<Args> {
  return useAttempt(async (...args: Args) => {
    const next = await answer(...args).catch((error: unknown) => {
      reportFailure(step.email, error)
      throw error
    })
    if (next) onStep(next)
  }, describe)
}
