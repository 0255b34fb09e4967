import { ChevronDown } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button, Select, SelectValue } from 'react-aria-components'
import { FieldFrame, fieldProps, type InputProps } from './FieldFrame'
import styles from './Input.module.css'
import { type Option, Options } from './Options'

export interface SelectInputProps<Value extends string> extends InputProps<Value> {
  /** For a filter, start with an option whose value is '', such as 'All categories'. */
  options: readonly Option<Value>[]
  placeholder?: string
}

export function SelectInput<Value extends string>({
  options,
  placeholder = 'Choose',
  focusRef,
  ...props
}: SelectInputProps<Value>): ReactNode {
  const selected = options.find(({ value }) => value === props.value)
  return (
    <Select
      {...fieldProps(props)}
      placeholder={placeholder}
      value={selected?.value ?? null}
      onChange={(key) => props.onChange(key as Value)}
    >
      <FieldFrame {...props}>
        <Button ref={focusRef} className={styles.control}>
          <SelectValue className={styles.bare}>{selected?.label ?? placeholder}</SelectValue>
          <ChevronDown size={16} aria-hidden />
        </Button>
      </FieldFrame>
      <Options options={options} />
    </Select>
  )
}
