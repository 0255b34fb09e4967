import type { ReactNode } from 'react'
import { FirstPassword } from './FirstPassword'
import { AskCode, ChooseFactor, RememberDevice, SetUpApp } from './SecondStep'
import type { StepProps } from './step-attempt'

/** Whatever the pool asks after the password. */
export default function Steps({ step, onStep }: StepProps): ReactNode {
  switch (step.kind) {
    case 'new-password':
      return <FirstPassword step={step} onStep={onStep} />
    case 'choose':
      return <ChooseFactor step={step} onStep={onStep} />
    case 'code':
      return <AskCode step={step} onStep={onStep} />
    case 'set-up':
      return <SetUpApp key={step.id} step={step} onStep={onStep} />
    case 'remember':
      return <RememberDevice step={step} onStep={onStep} />
  }
}
