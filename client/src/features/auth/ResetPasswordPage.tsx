import { type ReactNode, useEffect, useState } from 'react'
import { Link, useNavigate } from 'react-router-dom'
import * as z from 'zod'
import { takePageOver } from '~portal/api/return-page'
import { callUserPool } from '~portal/api/user-pool'
import { getConfig } from '~portal/lib/config'
import { hasCode } from '~portal/lib/errors'
import { links } from '~portal/lib/links'
import { useAction } from '~portal/lib/use-action'
import { Alert, Failure } from '~portal/ui/Alert'
import { Button } from '~portal/ui/Button'
import { Field } from '~portal/ui/form/Field'
import { Form } from '~portal/ui/form/Form'
import { useSecretForm } from '~portal/ui/form/use-zod-form'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { Muted, Row } from '~portal/ui/Layout'
import styles from './Auth.module.css'
import { AuthPanel, BackToSignIn } from './AuthPanel'
import { type EntryState, useEntryState } from './entry-state'
import { failureText, isAboutTheUser } from './failures'
import { EmailInput } from './inputs'
import { NewPasswordFields } from './NewPasswordFields'
import { reportFailure, reportPasswordUpdate } from './reports'
import { emailAddress, newPassword, NO_NEW_PASSWORD, typedCode } from './schemas'
import { usePasswordDoubt } from './use-password-doubt'

const REDIRECT_MS = 2000

const schema = newPassword.safeExtend({
  email: emailAddress(),
  code: typedCode('Six digit verification code missing.').regex(/^\d{6}$/, 'The verification code has six digits'),
})

/** Every refused code reads the same. The pool words it differently for an address that it knows. */
function describe(error: unknown): string {
  const isRefusedCode = isAboutTheUser(error) || hasCode(error, 'CodeMismatchException', 'ExpiredCodeException')
  return isRefusedCode ? 'Invalid verification code provided, please try again.' : failureText(error)
}

function Done({ email }: EntryState): ReactNode {
  const navigate = useNavigate()
  useEffect(() => {
    const timer = setTimeout(() => void navigate(links.login, { replace: true, state: { email } }), REDIRECT_MS)
    return () => clearTimeout(timer)
  }, [navigate, email])
  return (
    <AuthPanel title="Reset your password">
      <Alert tone="positive" title="Password successfully changed!">
        Taking you to the sign-in page.
      </Alert>
    </AuthPanel>
  )
}

function NoCode(): ReactNode {
  const mayBeText = getConfig().secondFactor?.methods.includes('email')
  return (
    <Muted small>
      {`No code? Look in your spam folder${mayBeText ? ', or in your text messages if you sign in with a code by e-mail' : ''}. If none comes, contact support. `}
      If you were invited and have never signed in, no code is sent: use the temporary password in your invitation, or
      ask your relationship manager or support for a new one.
    </Muted>
  )
}

export default function ResetPasswordPage(): ReactNode {
  const entry = useEntryState()
  const [resetFor, setResetFor] = useState<string>()
  const form = useSecretForm(schema, { ...NO_NEW_PASSWORD, email: entry.email ?? '', code: '' })
  const doubt = usePasswordDoubt()
  const attempt = useAction(async ({ email, code, password }: z.output<typeof schema>) => {
    const input = {
      ClientId: getConfig().identity.clientId,
      Username: email,
      ConfirmationCode: code,
      Password: password,
    }
    await doubt.watch(callUserPool('ConfirmForgotPassword', input)).catch((error: unknown) => {
      reportFailure(email, error)
      throw error
    })
    reportPasswordUpdate(email, 200)
    takePageOver(email)
    setResetFor(email)
  }, describe)

  if (resetFor) return <Done email={resetFor} />
  return (
    <AuthPanel
      title="Reset your password"
      lead="If this address has access, we have sent you a code. It works once, for an hour."
    >
      <Form form={form} onSubmit={attempt.run}>
        <Failure of={attempt} />
        {doubt.note}
        <Field control={form.control} name="email">
          {(field) => <EmailInput {...field} />}
        </Field>
        <Field control={form.control} name="code">
          {(field) => (
            <TextInput {...field} label="Verification code" inputMode="numeric" autoComplete="one-time-code" />
          )}
        </Field>
        <NewPasswordFields control={form.control} />
        <Button type="submit" variant="primary" isPending={attempt.isPending}>
          Reset password
        </Button>
      </Form>
      <Row justify="space-between">
        <BackToSignIn />
        <Link to={links.forgotPassword} state={entry} className={styles.link}>
          Request a new code
        </Link>
      </Row>
      <NoCode />
    </AuthPanel>
  )
}
