import { type ReactNode, useEffect, useState } from 'react'
import { focusHeading } from '~portal/lib/focus-heading'
import { notify } from '~portal/lib/notices'
import { useAction } from '~portal/lib/use-action'
import { Alert, Failure } from '~portal/ui/Alert'
import { Button } from '~portal/ui/Button'
import { Muted, Stack } from '~portal/ui/Layout'
import { AuthPanel } from '../AuthPanel'
import { stepFailureText } from '../failures'
import { AppSetUp } from '../two-step/AppSetUp'
import { CodeForm } from '../two-step/CodeForm'
import { METHODS } from '../two-step/methods'
import { setUpFailureText } from '../two-step/set-up-failure'
import { Back } from './Back'
import type { Next } from './sign-in'
import { answering, type StepProps } from './step-attempt'

/** For a step without a field: the form that had the focus is gone. */
function useHeadingFocus(): void {
  useEffect(() => void focusHeading(), [])
}

export function ChooseFactor(props: StepProps<'choose'>): ReactNode {
  const attempt = useAction(answering(props, props.step.choose), stepFailureText)
  useHeadingFocus()
  return (
    <AuthPanel title="Choose how to get your code" lead="One more step shows that it is really you.">
      <Failure of={attempt} />
      <Stack gap={2}>
        {props.step.factors.map((factor) => (
          <Button
            key={factor}
            icon={METHODS[factor].icon}
            onPress={() => void attempt.run(factor)}
            isDisabled={attempt.isPending}
          >
            {METHODS[factor].label}
          </Button>
        ))}
      </Stack>
      <Back {...props} isPending={attempt.isPending} />
    </AuthPanel>
  )
}

export function AskCode(props: StepProps<'code'>): ReactNode {
  const { factor, destination, submit, resend } = props.step
  const [resends, setResends] = useState(0)
  const attempt = useAction(
    answering(props, (answer: () => Next) => answer()),
    stepFailureText,
  )
  async function sendAgain(): Next {
    const next = await resend()
    if (next?.kind === 'code') notify.success('We have sent you a new code.')
    setResends(resends + 1)
    return next
  }
  const lead =
    factor === 'app'
      ? 'Open your authenticator app, and type the code that it shows for this portal.'
      : `We have sent a code ${factor === 'sms' ? 'by text message' : 'by e-mail'}${destination ? ` to ${destination}` : ''}.`
  return (
    <AuthPanel title="Enter your code" lead={lead}>
      <Failure of={attempt} />
      <CodeForm
        key={resends}
        takesFocus
        submitLabel="Verify and sign in"
        isPending={attempt.isPending}
        onSubmit={(code) => attempt.run(() => submit(code))}
      />
      <Stack gap={1}>
        {factor !== 'app' && (
          <Button variant="quiet" onPress={() => void attempt.run(sendAgain)}>
            Send a new code
          </Button>
        )}
        <Back {...props} isPending={attempt.isPending} />
      </Stack>
      <Muted small>No longer able to get a code? Contact support.</Muted>
    </AuthPanel>
  )
}

export function SetUpApp(props: StepProps<'set-up'>): ReactNode {
  const { email, replacesKey, getSecret, submit } = props.step
  const attempt = useAction(answering(props, submit), setUpFailureText)
  useHeadingFocus()
  return (
    <AuthPanel
      title="Set up an authenticator app"
      lead="Signing in takes a code from your phone as well as your password."
    >
      {replacesKey && (
        <Alert tone="negative" title="This took too long, so there is a new key">
          Remove the entry that you have just added to your app, and add this one.
        </Alert>
      )}
      <AppSetUp email={email} getSecret={getSecret} attempt={attempt} submitLabel="Verify and sign in" />
      <Back {...props} isPending={attempt.isPending} />
      {!replacesKey && (
        <Muted small>Tried this before? The key is new each time, so remove the earlier entry from your app.</Muted>
      )}
    </AuthPanel>
  )
}

export function RememberDevice(props: StepProps<'remember'>): ReactNode {
  const attempt = useAction(answering(props, props.step.answer), stepFailureText)
  useHeadingFocus()
  return (
    <AuthPanel
      title="Remember this device?"
      lead="You will then sign in here with your password alone. Do not do this on a computer that others use."
    >
      <Failure of={attempt} />
      <Stack gap={2}>
        <Button variant="primary" onPress={() => void attempt.run(true)} isPending={attempt.isPending}>
          Remember this device
        </Button>
        <Button onPress={() => void attempt.run(false)}>Not now</Button>
      </Stack>
    </AuthPanel>
  )
}
