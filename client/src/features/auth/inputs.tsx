import { Eye, EyeOff } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { IconButton } from '../../ui/Button'
import type { InputProps } from '../../ui/inputs/FieldFrame'
import { TextInput } from '../../ui/inputs/TextInput'

/** Not `type="email"`, with which browsers rewrite an accented domain and hide the spaces around it. */
export function EmailInput(props: Omit<InputProps<string>, 'label'>): ReactNode {
  return <TextInput {...props} label="E-mail address" inputMode="email" autoComplete="username" autoCapitalize="none" />
}

export function PasswordInput(
  props: InputProps<string> & { autoComplete: 'current-password' | 'new-password' },
): ReactNode {
  const [isShown, setShown] = useState(false)
  const toggle = (
    <IconButton
      label={`${isShown ? 'Hide' : 'Show'} ${props.label.toLowerCase()}`}
      icon={isShown ? EyeOff : Eye}
      onPress={() => setShown(!isShown)}
    />
  )
  return <TextInput {...props} type={isShown ? 'text' : 'password'} autoCapitalize="none" suffix={toggle} />
}

/** Tells a password manager whose password a form is about. */
export function HiddenUsername({ email }: { email: string }): ReactNode {
  return <input hidden readOnly name="username" autoComplete="username" value={email} />
}
