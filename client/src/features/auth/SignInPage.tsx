import { Building2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { lastEnding } from '../../api/session'
import { useAction } from '../../lib/use-action'
import { Alert } from '../../ui/Alert'
import { Button } from '../../ui/Button'
import { lazyPart } from '../../ui/lazy'
import styles from './Auth.module.css'
import { AuthPanel } from './AuthPanel'
import { useEntryState } from './entry-state'
import { SignInForm } from './SignInForm'
import { startSingleSignOn } from './single-sign-on'
import type { NewPasswordChallenge } from './srp-sign-in'

const FirstPassword = lazyPart(() => import('./FirstPassword'))

export default function SignInPage(): ReactNode {
  const { from } = useEntryState()
  const [challenge, setChallenge] = useState<NewPasswordChallenge>()
  const singleSignOn = useAction(() => startSingleSignOn(from))
  if (challenge) return <FirstPassword challenge={challenge} onLeave={() => setChallenge(undefined)} />
  return (
    <AuthPanel title="Sign in" lead="Use the e-mail address that we invited you with.">
      {lastEnding() === 'expired' && <Alert>Your session has ended. Sign in again to carry on where you were.</Alert>}
      <SignInForm onChallenge={setChallenge} />
      <p className={styles.divider}>For employees</p>
      <Button icon={Building2} onPress={() => void singleSignOn.run()} isPending={singleSignOn.isPending}>
        Use single sign-on
      </Button>
    </AuthPanel>
  )
}
