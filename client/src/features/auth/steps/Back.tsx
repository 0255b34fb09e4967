import type { ReactNode } from 'react'
import { Button } from '~portal/ui/Button'
import type { StepProps } from './step-attempt'

/** Not while an answer is under way, whose reply would sign in somebody who has just backed out. */
export function Back({ onStep, isPending }: Pick<StepProps, 'onStep'> & { isPending: boolean }): ReactNode {
  return (
    <Button variant="quiet" onPress={() => onStep()} isDisabled={isPending}>
      Back to sign in
    </Button>
  )
}
