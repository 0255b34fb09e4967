import type { ReactNode } from 'react'
import { FieldError, Label, Text } from 'react-aria-components'
import styles from './Input.module.css'

export interface FieldText {
  label: string
  /** Only for screen readers, where the purpose is plain to see. */
  hideLabel?: boolean
  hint?: ReactNode
  error?: string
}

/** What every input has in common. */
export interface InputProps<Value> extends FieldText {
  value: Value
  onChange: (value: Value) => void
  onBlur?: () => void
  name?: string
  isDisabled?: boolean
  /** Receives what takes the focus when the field is wrong. */
  focusRef?: (element: HTMLElement | null) => void
}

/** The props of a React Aria field that follow from ours. */
export function fieldProps({ error, onBlur, name, isDisabled }: Omit<InputProps<never>, 'value' | 'onChange'>): object {
  return { className: styles.field, isInvalid: Boolean(error), validationBehavior: 'aria', onBlur, name, isDisabled }
}

export function FieldFrame({
  label,
  hideLabel,
  hint,
  error,
  children,
}: FieldText & { children: ReactNode }): ReactNode {
  return (
    <>
      <Label className={hideLabel ? 'visually-hidden' : styles.label}>{label}</Label>
      {children}
      {hint && (
        <Text slot="description" elementType="div" className={styles.hint}>
          {hint}
        </Text>
      )}
      <FieldError className={styles.error}>{error}</FieldError>
    </>
  )
}
