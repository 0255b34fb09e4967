import type { InputHTMLAttributes, ReactNode } from 'react'
import { Input, TextArea, TextField } from 'react-aria-components'
import { textLength } from '~contract/text-length'
import { formatNumber } from '~portal/lib/format'
import { FieldFrame, fieldProps, type InputProps } from './FieldFrame'
import styles from './Input.module.css'

type NativeProps = Pick<
  InputHTMLAttributes<HTMLInputElement>,
  'type' | 'autoComplete' | 'autoCapitalize' | 'inputMode' | 'placeholder'
>

export interface TextInputProps extends InputProps<string>, NativeProps {
  /** Shown as a count. Longer text is refused by the form's schema rather than cut off, so that nothing pasted is lost. */
  limit?: number
  /** Makes it a text area. */
  rows?: number
  /** A button inside the box. */
  suffix?: ReactNode
}

export function TextInput({ limit, rows, suffix, focusRef, ...props }: TextInputProps): ReactNode {
  const { value, onChange, hint, type, autoComplete, autoCapitalize, inputMode, placeholder } = props
  const hintWithCount = limit ? (
    <>
      {hint} {formatNumber(textLength(value))} of {formatNumber(limit)} characters
    </>
  ) : (
    hint
  )
  return (
    <TextField {...fieldProps(props)} {...{ value, onChange, type, autoComplete, inputMode }}>
      <FieldFrame {...props} hint={hintWithCount}>
        {rows ? (
          <TextArea ref={focusRef} rows={rows} placeholder={placeholder} className={styles.control} />
        ) : (
          <div className={styles.control}>
            <Input ref={focusRef} autoCapitalize={autoCapitalize} placeholder={placeholder} className={styles.bare} />
            {suffix}
          </div>
        )}
      </FieldFrame>
    </TextField>
  )
}
