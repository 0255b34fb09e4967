import type { ReactNode } from 'react'
import { useNavigate } from 'react-router-dom'
import * as z from 'zod'
import { handPageOver } from '~portal/api/return-page'
import { useSession } from '~portal/api/session'
import { signOutWith } from '~portal/api/sign-out'
import { callUserPool } from '~portal/api/user-pool'
import { getConfig } from '~portal/lib/config'
import { links } from '~portal/lib/links'
import { useAction } from '~portal/lib/use-action'
import { Failure } from '~portal/ui/Alert'
import { Button } from '~portal/ui/Button'
import { Field } from '~portal/ui/form/Field'
import { Form } from '~portal/ui/form/Form'
import { useZodForm } from '~portal/ui/form/use-zod-form'
import { AuthPanel, BackToSignIn } from './AuthPanel'
import { useEntryState } from './entry-state'
import { failureText, isAboutTheUser } from './failures'
import { EmailInput } from './inputs'
import { reportFailure } from './reports'
import { emailAddress } from './schemas'

const schema = z.object({ email: emailAddress() })

async function requestCode(email: string): Promise<void> {
  try {
    await callUserPool('ForgotPassword', { ClientId: getConfig().identity.clientId, Username: email })
  } catch (error) {
    reportFailure(email, error)
    // An unknown, disabled or newly invited address goes on like any other, so that the page does not reveal who has access.
    if (!isAboutTheUser(error)) throw error
  }
}

export default function ForgotPasswordPage(): ReactNode {
  const navigate = useNavigate()
  const entry = useEntryState()
  const current = useSession()
  const form = useZodForm(schema, { email: current?.claims.email ?? entry.email ?? '' })
  const attempt = useAction(async ({ email }: z.output<typeof schema>) => {
    await requestCode(email)
    handPageOver(email)
    // The next page is only for users who are signed out.
    signOutWith({ next: links.resetPassword })
    await navigate(links.resetPassword, { state: { email } })
  }, failureText)
  const lead = `We will send you a six-digit code, with which you can choose a new password.${current ? ' This signs you out.' : ''}`
  return (
    <AuthPanel title="Forgot your password?" lead={lead}>
      <Form form={form} onSubmit={attempt.run}>
        <Failure of={attempt} />
        <Field control={form.control} name="email">
          {(field) => <EmailInput {...field} />}
        </Field>
        <Button type="submit" variant="primary" isPending={attempt.isPending}>
          Send code
        </Button>
      </Form>
      <BackToSignIn />
    </AuthPanel>
  )
}
