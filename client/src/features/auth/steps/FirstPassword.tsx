import { type ReactNode, useEffect } from 'react'
import * as z from 'zod'
import { useAction } from '~portal/lib/use-action'
import { Failure } from '~portal/ui/Alert'
import { Button } from '~portal/ui/Button'
import { Field } from '~portal/ui/form/Field'
import { Form } from '~portal/ui/form/Form'
import { useSecretForm } from '~portal/ui/form/use-zod-form'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { AuthPanel } from '../AuthPanel'
import { failureText, isTooLate } from '../failures'
import { HiddenUsername } from '../inputs'
import { NewPasswordFields } from '../NewPasswordFields'
import { newPassword, NO_NEW_PASSWORD } from '../schemas'
import { usePasswordDoubt } from '../use-password-doubt'
import { Back } from './Back'
import { answering, type StepProps } from './step-attempt'

const schema = newPassword.safeExtend({
  attributes: z.record(z.string(), z.string().trim().min(1, 'Please fill this in')),
})

/** `given_name` reads 'Given name'. */
const labelOf = (attribute: string): string =>
  attribute.replaceAll('_', ' ').replace(/^./, (letter) => letter.toUpperCase())

function describe(error: unknown): string {
  return isTooLate(error)
    ? 'This took too long. Go back and sign in with your temporary password again.'
    : failureText(error)
}

export function FirstPassword(props: StepProps<'new-password'>): ReactNode {
  const { email, temporaryPassword, requiredAttributes, submit } = props.step
  const differs = schema.refine(({ password }) => password !== temporaryPassword, {
    path: ['password'],
    message: 'Choose a password that differs from the temporary one',
  })
  const form = useSecretForm(differs, {
    ...NO_NEW_PASSWORD,
    attributes: Object.fromEntries(requiredAttributes.map((name) => [name, ''])),
  })
  const doubt = usePasswordDoubt()
  const attempt = useAction(
    answering(props, ({ password, attributes }: z.output<typeof schema>) => doubt.watch(submit(password, attributes))),
    describe,
  )
  // The form that had the focus has just been replaced by this one.
  useEffect(() => form.setFocus('password'), [form])
  return (
    <AuthPanel
      title="New password required!"
      lead={`Choose your own password for ${email}. It replaces the temporary one.`}
    >
      <Form form={form} onSubmit={attempt.run}>
        <Failure of={attempt} />
        {doubt.note}
        <HiddenUsername email={email} />
        <NewPasswordFields control={form.control} />
        {requiredAttributes.map((name) => (
          <Field key={name} control={form.control} name={`attributes.${name}`}>
            {(field) => <TextInput {...field} label={labelOf(name)} />}
          </Field>
        ))}
        <Button type="submit" variant="primary" isPending={attempt.isPending}>
          Set password and sign in
        </Button>
        <Back {...props} isPending={attempt.isPending} />
      </Form>
    </AuthPanel>
  )
}
