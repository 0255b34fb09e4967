import clsx from 'clsx'
import { Check, Minus } from 'lucide-react'
import { type ReactNode, useId } from 'react'
import { Checkbox, Switch } from 'react-aria-components'
import styles from './Choice.module.css'
import type { FieldText, InputProps } from './FieldFrame'
import input from './Input.module.css'

export function ChoiceText({ label, hideLabel, hint }: FieldText): ReactNode {
  return (
    <span className={hideLabel ? 'visually-hidden' : undefined}>
      {label} {hint && <span className={styles.hint}>{hint}</span>}
    </span>
  )
}

export function CheckboxInput({
  isIndeterminate,
  focusRef,
  ...props
}: InputProps<boolean> & { isIndeterminate?: boolean }): ReactNode {
  const { value, onChange, onBlur, isDisabled, error } = props
  const errorId = useId()
  return (
    <div className={input.field}>
      <Checkbox
        {...{ onChange, onBlur, isDisabled, isIndeterminate }}
        ref={focusRef}
        slot={null}
        isSelected={value}
        isInvalid={Boolean(error)}
        aria-describedby={error && errorId}
        className={styles.choice}
      >
        <span className={styles.mark} aria-hidden>
          {isIndeterminate ? <Minus size={14} strokeWidth={3} /> : value && <Check size={14} strokeWidth={3} />}
        </span>
        <ChoiceText {...props} />
      </Checkbox>
      {error && (
        <span id={errorId} className={input.error}>
          {error}
        </span>
      )}
    </div>
  )
}

/** For a setting that applies at once. */
export function SwitchInput(props: InputProps<boolean>): ReactNode {
  return (
    <Switch isSelected={props.value} onChange={props.onChange} isDisabled={props.isDisabled} className={styles.choice}>
      <span className={clsx(styles.mark, styles.track)} />
      <ChoiceText {...props} />
    </Switch>
  )
}
