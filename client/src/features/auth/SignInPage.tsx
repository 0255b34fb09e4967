import { Building2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { lastEnding } from '~portal/api/session'
import { useAction } from '~portal/lib/use-action'
import { Alert } from '~portal/ui/Alert'
import { Button } from '~portal/ui/Button'
import { lazyPart } from '~portal/ui/lazy'
import styles from './Auth.module.css'
import { AuthPanel } from './AuthPanel'
import { SignInForm } from './SignInForm'
import { startSingleSignOn } from './single-sign-on'
import type { SignInStep } from './steps/sign-in'

const Steps = lazyPart(() => import('./steps/Steps'))

const ENDINGS = {
  expired: 'Your session has ended.',
  elsewhere: 'You signed out in another tab.',
  idle: 'You were signed out because you were not active for a while.',
}

export default function SignInPage(): ReactNode {
  const how = lastEnding.get()?.how ?? 'signed-out'
  const [step, setStep] = useState<SignInStep>()
  const singleSignOn = useAction(startSingleSignOn)
  if (step) return <Steps step={step} onStep={setStep} />
  return (
    <AuthPanel title="Sign in" lead="Use the e-mail address that we invited you with.">
      {how !== 'signed-out' && <Alert>{`${ENDINGS[how]} Sign in again to carry on where you were.`}</Alert>}
      <SignInForm onStep={setStep} />
      <p className={styles.divider}>For employees</p>
      <Button icon={Building2} onPress={() => void singleSignOn.run()} isPending={singleSignOn.isPending}>
        Use single sign-on
      </Button>
    </AuthPanel>
  )
}
