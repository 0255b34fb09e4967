import { type ReactNode, useEffect } from 'react'
import * as z from 'zod'
import { Button } from '~portal/ui/Button'
import { Field } from '~portal/ui/form/Field'
import { Form } from '~portal/ui/form/Form'
import { useSecretForm } from '~portal/ui/form/use-zod-form'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { typedCode } from '../schemas'

// Cognito's codes by e-mail can be longer than those of an app.
const schema = z.object({ code: typedCode('Please enter the code').regex(/^\d{6,8}$/, 'The code has six digits') })

interface CodeFormProps {
  submitLabel: string
  takesFocus?: boolean
  isPending: boolean
  onSubmit: (code: string) => Promise<boolean>
}

export function CodeForm({ submitLabel, takesFocus, isPending, onSubmit }: CodeFormProps): ReactNode {
  const form = useSecretForm(schema, { code: '' })
  useEffect(() => {
    if (takesFocus) form.setFocus('code')
  }, [form, takesFocus])

  async function submit({ code }: z.output<typeof schema>): Promise<void> {
    // Selected, so that the next code replaces it.
    if (!(await onSubmit(code))) form.setFocus('code', { shouldSelect: true })
  }
  return (
    <Form form={form} onSubmit={submit}>
      <Field control={form.control} name="code">
        {(field) => <TextInput {...field} label="Code" inputMode="numeric" autoComplete="one-time-code" />}
      </Field>
      <Button type="submit" variant="primary" isPending={isPending}>
        {submitLabel}
      </Button>
    </Form>
  )
}
