import clsx from 'clsx'
import type { ReactNode } from 'react'
import { Radio, RadioGroup } from 'react-aria-components'
import styles from './Choice.module.css'
import { FieldFrame, fieldProps, type InputProps } from './FieldFrame'
import type { Option } from './Options'
import { ChoiceText } from './Toggles'

export interface RadioInputProps<Value extends string> extends InputProps<Value> {
  options: readonly Option<Value>[]
  /** A compact row, for switching a view: a period, a unit. */
  segmented?: boolean
}

export function RadioInput<Value extends string>({
  options,
  segmented,
  focusRef,
  ...props
}: RadioInputProps<Value>): ReactNode {
  const radios = options.map(({ value, label, detail }, index) => (
    <Radio
      key={value}
      value={value}
      ref={index === 0 ? focusRef : undefined}
      className={segmented ? styles.segment : styles.choice}
    >
      {!segmented && <span className={clsx(styles.mark, styles.dot)} />}
      <ChoiceText label={label} hint={detail} />
    </Radio>
  ))
  return (
    <RadioGroup
      {...fieldProps(props)}
      // With a value that no option has, React Aria would leave every option out of the Tab order.
      value={options.some(({ value }) => value === props.value) ? props.value : null}
      onChange={(value) => props.onChange(value as Value)}
      orientation={segmented ? 'horizontal' : 'vertical'}
    >
      <FieldFrame {...props}>{segmented ? <div className={styles.segments}>{radios}</div> : radios}</FieldFrame>
    </RadioGroup>
  )
}
