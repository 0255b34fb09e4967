import { type ReactNode, useEffect, useState } from 'react'
import { Link, useNavigate } from 'react-router-dom'
import * as z from 'zod'
import { callUserPool } from '../../api/user-pool'
import { getConfig } from '../../lib/config'
import { links } from '../../lib/links'
import { Alert } from '../../ui/Alert'
import { Button } from '../../ui/Button'
import { Field } from '../../ui/form/Field'
import { Form } from '../../ui/form/Form'
import { useZodForm } from '../../ui/form/use-zod-form'
import { TextInput } from '../../ui/inputs/TextInput'
import { Row } from '../../ui/Layout'
import styles from './Auth.module.css'
import { AuthPanel, BackToSignIn } from './AuthPanel'
import { type EntryState, useEntryState } from './entry-state'
import { failureText, isUnknownUser } from './failures'
import { EmailInput } from './inputs'
import { NewPasswordFields } from './NewPasswordFields'
import { reportFailure, reportPasswordUpdate } from './reports'
import { emailAddress, newPassword, NO_NEW_PASSWORD } from './schemas'
import { useAttempt } from './use-attempt'

const REDIRECT_MS = 2000

const schema = newPassword.safeExtend({
  email: emailAddress(),
  code: z
    .string()
    // People type 123 456, or copy the full stop that follows the code.
    .overwrite((text) => text.replace(/[\s.-]/g, ''))
    .min(1, 'Six digit verification code missing.')
    .regex(/^\d{6}$/, 'The verification code has six digits'),
})

/** An unknown user reads the same as a wrong code. */
function describe(error: unknown): string {
  return isUnknownUser(error) ? 'Invalid verification code provided, please try again.' : failureText(error)
}

function Done({ from, email }: EntryState): ReactNode {
  const navigate = useNavigate()
  useEffect(() => {
    const timer = setTimeout(() => void navigate(links.login, { replace: true, state: { from, email } }), REDIRECT_MS)
    return () => clearTimeout(timer)
  }, [navigate, from, email])
  return (
    <AuthPanel title="Reset your password">
      <Alert tone="positive" title="Password successfully changed!">
        Taking you to the sign-in page.
      </Alert>
    </AuthPanel>
  )
}

export default function ResetPasswordPage(): ReactNode {
  const entry = useEntryState()
  const [resetFor, setResetFor] = useState<string>()
  const form = useZodForm(schema, { ...NO_NEW_PASSWORD, email: entry.email ?? '', code: '' })
  const attempt = useAttempt(async ({ email, code, password }: z.output<typeof schema>) => {
    const input = {
      ClientId: getConfig().identity.clientId,
      Username: email,
      ConfirmationCode: code,
      Password: password,
    }
    await callUserPool('ConfirmForgotPassword', input).catch((error: unknown) => {
      reportFailure(email, error)
      throw error
    })
    reportPasswordUpdate(email, 200)
    setResetFor(email)
  }, describe)

  if (resetFor) return <Done from={entry.from} email={resetFor} />
  return (
    <AuthPanel
      title="Reset your password"
      lead="If this address has access, we have e-mailed it a code that is valid for an hour."
    >
      <Form form={form} onSubmit={attempt.run}>
        {attempt.failure}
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
    </AuthPanel>
  )
}
