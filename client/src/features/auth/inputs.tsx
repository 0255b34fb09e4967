import { Eye, EyeOff } from 'lucide-react'
import { type InputHTMLAttributes, type ReactNode, useId, useState } from 'react'
import { IconButton } from '~portal/ui/Button'
import type { InputProps } from '~portal/ui/inputs/FieldFrame'
import styles from '~portal/ui/inputs/Input.module.css'

type CredentialProps = Omit<InputProps<string>, 'hideLabel' | 'isDisabled'>
type NativeProps = Pick<InputHTMLAttributes<HTMLInputElement>, 'type' | 'autoComplete' | 'inputMode'>

/** Looks like `TextInput`, without the 12 kB of field machinery that the first page of every visit would have to load. */
function CredentialInput({
  label,
  hint,
  error,
  suffix,
  focusRef,
  onChange,
  ...input
}: CredentialProps & NativeProps & { suffix?: ReactNode }): ReactNode {
  const id = useId()
  const describedBy = [hint && `${id}-hint`, error && `${id}-error`].filter(Boolean).join(' ')
  return (
    <div className={styles.field} data-invalid={error ? true : undefined}>
      <label htmlFor={id} className={styles.label}>
        {label}
      </label>
      <div className={styles.control}>
        <input
          {...input}
          id={id}
          ref={focusRef}
          className={styles.bare}
          onChange={({ target }) => onChange(target.value)}
          autoCapitalize="none"
          autoCorrect="off"
          spellCheck={false}
          aria-invalid={Boolean(error)}
          aria-describedby={describedBy || undefined}
        />
        {suffix}
      </div>
      {hint && (
        <div id={`${id}-hint`} className={styles.hint}>
          {hint}
        </div>
      )}
      {error && (
        <span id={`${id}-error`} className={styles.error}>
          {error}
        </span>
      )}
    </div>
  )
}

/** Not `type="email"`, with which browsers rewrite an accented domain. */
export function EmailInput(props: Omit<CredentialProps, 'label'>): ReactNode {
  return <CredentialInput {...props} label="E-mail address" inputMode="email" autoComplete="username" />
}

export function PasswordInput(
  props: CredentialProps & { autoComplete: 'current-password' | 'new-password' },
): ReactNode {
  const [isShown, setShown] = useState(false)
  const toggle = (
    <IconButton
      label={`${isShown ? 'Hide' : 'Show'} ${props.label.toLowerCase()}`}
      icon={isShown ? EyeOff : Eye}
      onPress={() => setShown(!isShown)}
    />
  )
  return <CredentialInput {...props} type={isShown ? 'text' : 'password'} suffix={toggle} />
}

/** Tells a password manager whose password a form is about. */
export function HiddenUsername({ email }: { email: string }): ReactNode {
  return <input hidden readOnly name="username" autoComplete="username" value={email} />
}
