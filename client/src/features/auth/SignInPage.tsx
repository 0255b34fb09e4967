import { type ReactNode, useState } from 'react'
import * as z from 'zod'
import { errorMessage } from '../../lib/errors'
import { useAction } from '../../lib/use-action'
import { Alert } from '../../ui/Alert'
import { Button } from '../../ui/Button'
import { Field } from '../../ui/form/Field'
import { Form } from '../../ui/form/Form'
import { useZodForm } from '../../ui/form/use-zod-form'
import { TextInput } from '../../ui/inputs/TextInput'

const credentials = z.object({
  email: z
    .string()
    .trim()
    .toLowerCase()
    .min(1, 'Please enter your username')
    .pipe(z.email('Please enter a valid email address')),
  password: z.string().min(1, 'Please enter your password'),
})

export default function SignInPage(): ReactNode {
  const form = useZodForm(credentials, { email: '', password: '' })
  const [failure, setFailure] = useState<string>()
  const submit = useAction(
    async ({ email, password }: z.output<typeof credentials>) => {
      // Loaded only now: the SRP library is a large part of this page's weight.
      const { signIn } = await import('./srp-sign-in')
      await signIn(email, password)
    },
    (error) => setFailure(errorMessage(error)),
  )
  return (
    <Form form={form} onSubmit={submit.run}>
      <h1>Sign in</h1>
      {failure && <Alert tone="negative">{failure}</Alert>}
      <Field control={form.control} name="email">
        {(field) => (
          <TextInput
            {...field}
            label="E-mail address"
            inputMode="email"
            autoComplete="username"
            autoCapitalize="none"
          />
        )}
      </Field>
      <Field control={form.control} name="password">
        {(field) => <TextInput {...field} label="Password" type="password" autoComplete="current-password" />}
      </Field>
      <Button type="submit" variant="primary" isPending={submit.isPending}>
        Sign in
      </Button>
    </Form>
  )
}
