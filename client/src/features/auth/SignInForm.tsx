import { type ReactNode, type SubmitEvent, useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { Link, useNavigate } from 'react-router-dom'
import { hasCode } from '~portal/lib/errors'
import { links } from '~portal/lib/links'
import { useAction } from '~portal/lib/use-action'
import { loadModule, reloadOnce } from '~portal/lib/use-module'
import { Failure } from '~portal/ui/Alert'
import { Button } from '~portal/ui/Button'
import { Stack } from '~portal/ui/Layout'
import styles from './Auth.module.css'
import { useEntryState } from './entry-state'
import { signInFailureText } from './failures'
import { EmailInput, PasswordInput } from './inputs'
import { emailAddress } from './schemas'
import type { Next, SignInStep } from './steps/sign-in'

// The first page that anyone loads does without the form library, and fetches the SRP library only when it is used.

const username = emailAddress('Please enter your username')

function problemsWith(email: string, password: string): { email?: string; password?: string } {
  if (!email.trim() && !password) return { email: 'Please enter your username and password' }
  return {
    email: username.safeParse(email).error?.issues[0]?.message,
    password: password ? undefined : 'Please enter your password',
  }
}

const loadSignIn = (): Promise<typeof import('./steps/sign-in')> => import('./steps/sign-in')

async function signIn(email: string, password: string): Next {
  const start = await loadModule(loadSignIn).catch((error: unknown) => {
    void reloadOnce()
    throw error
  })
  return start(email, password)
}

export function SignInForm({ onStep }: { onStep: (step: SignInStep) => void }): ReactNode {
  const navigate = useNavigate()
  const entry = useEntryState()
  const [email, setEmail] = useState(entry.email ?? '')
  const [password, setPassword] = useState('')
  const [showsProblems, setShowsProblems] = useState(false)
  const form = useRef<HTMLFormElement>(null)
  const problems = problemsWith(email, password)
  const shown = showsProblems ? problems : {}

  const attempt = useAction(async (address: string) => {
    try {
      const step = await signIn(address, password)
      if (step) onStep(step)
    } catch (error) {
      if (!hasCode(error, 'PasswordResetRequiredException')) throw error
      await navigate(links.forceReset, { state: { email: address } })
    }
  }, signInFailureText)

  const submit = (event: SubmitEvent): void => {
    event.preventDefault()
    const wrongField = problems.email ? 'username' : problems.password && 'password'
    // The message must be in place when the focus arrives, so that a screen reader reads it out.
    flushSync(() => setShowsProblems(Boolean(wrongField)))
    if (wrongField) form.current?.querySelector<HTMLElement>(`[name=${wrongField}]`)?.focus()
    else void attempt.run(username.parse(email))
  }

  return (
    <form ref={form} noValidate onSubmit={submit}>
      <Stack>
        <Failure of={attempt} />
        <EmailInput name="username" value={email} onChange={setEmail} error={shown.email} />
        <Stack gap={1}>
          <PasswordInput
            name="password"
            label="Password"
            autoComplete="current-password"
            value={password}
            onChange={setPassword}
            error={shown.password}
          />
          <Link to={links.forgotPassword} state={{ email }} className={styles.link}>
            Forgot your password?
          </Link>
        </Stack>
        <Button type="submit" variant="primary" isPending={attempt.isPending}>
          Sign in
        </Button>
      </Stack>
    </form>
  )
}
