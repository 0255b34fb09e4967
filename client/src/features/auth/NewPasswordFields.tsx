import { Circle, CircleCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Control } from 'react-hook-form'
import { PASSWORD_RULES } from '~shared/password-policy'
import { Field } from '~portal/ui/form/Field'
import styles from './Auth.module.css'
import { PasswordInput } from './inputs'
import type { NewPasswordValues } from './schemas'

function Policy({ password }: { password: string }): ReactNode {
  return (
    <ul className={styles.rules} aria-label="Rules">
      {PASSWORD_RULES.map(({ label, pattern }) => {
        const isMet = pattern.test(password)
        const Icon = isMet ? CircleCheck : Circle
        return (
          <li key={label} data-met={isMet}>
            <Icon size={14} aria-hidden />
            {label}
            <span className="visually-hidden">{isMet ? ': met' : ': not met'}</span>
          </li>
        )
      })}
    </ul>
  )
}

export function NewPasswordFields<Values extends NewPasswordValues, Output>(props: {
  control: Control<Values, unknown, Output>
}): ReactNode {
  // The form's types cannot see that every `Values` has these two paths.
  const control = props.control as unknown as Control<NewPasswordValues>
  return (
    <>
      <Field control={control} name="password">
        {(field) => (
          <PasswordInput
            {...field}
            label="New password"
            autoComplete="new-password"
            hint={<Policy password={field.value} />}
          />
        )}
      </Field>
      <Field control={control} name="confirmation">
        {(field) => <PasswordInput {...field} label="Repeat new password" autoComplete="new-password" />}
      </Field>
    </>
  )
}
