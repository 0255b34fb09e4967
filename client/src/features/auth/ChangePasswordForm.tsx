import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import * as z from 'zod'
import { callUserPoolAsUser } from '~portal/api/access-token'
import { markPasswordSet } from '~portal/api/session'
import { links } from '~portal/lib/links'
import { notify } from '~portal/lib/notices'
import { useAction } from '~portal/lib/use-action'
import { Failure } from '~portal/ui/Alert'
import { Button } from '~portal/ui/Button'
import { Field } from '~portal/ui/form/Field'
import { Form } from '~portal/ui/form/Form'
import { useSecretForm } from '~portal/ui/form/use-zod-form'
import { Stack } from '~portal/ui/Layout'
import styles from './Auth.module.css'
import { useEntryState } from './entry-state'
import { failureText, isWrongPassword } from './failures'
import { HiddenUsername, PasswordInput } from './inputs'
import { NewPasswordFields } from './NewPasswordFields'
import { reportPasswordUpdate } from './reports'
import { newPassword, NO_NEW_PASSWORD } from './schemas'
import { usePasswordDoubt } from './use-password-doubt'

const schema = newPassword
  .safeExtend({ current: z.string().min(1, 'Please enter your current password') })
  .refine(({ current, password }) => !password || current !== password, {
    path: ['password'],
    message: 'Choose a password that differs from your current one',
  })

export function ChangePasswordForm({ email, onChanged }: { email: string; onChanged?: () => void }): ReactNode {
  const entry = useEntryState()
  const form = useSecretForm(schema, { ...NO_NEW_PASSWORD, current: '' })
  const doubt = usePasswordDoubt()
  const attempt = useAction(async ({ current, password }: z.output<typeof schema>) => {
    try {
      await doubt.watch(callUserPoolAsUser('ChangePassword', { PreviousPassword: current, ProposedPassword: password }))
    } catch (error) {
      reportPasswordUpdate(email, isWrongPassword(error) ? 404 : 500)
      if (!isWrongPassword(error)) throw error
      return form.setError('current', { message: 'Your current password is incorrect' }, { shouldFocus: true })
    }
    reportPasswordUpdate(email, 200)
    notify.success('Password successfully changed!')
    markPasswordSet()
    onChanged?.()
  }, failureText)
  return (
    <Form form={form} onSubmit={attempt.run}>
      <Failure of={attempt} />
      {doubt.note}
      <HiddenUsername email={email} />
      <Stack gap={1}>
        <Field control={form.control} name="current">
          {(field) => <PasswordInput {...field} label="Current password" autoComplete="current-password" />}
        </Field>
        <Link to={links.forgotPassword} state={entry} className={styles.link}>
          Forgot your password?
        </Link>
      </Stack>
      <NewPasswordFields control={form.control} />
      <Button type="submit" variant="primary" isPending={attempt.isPending}>
        Change password
      </Button>
    </Form>
  )
}
