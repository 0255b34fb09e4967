import { ChevronDown } from 'lucide-react'
import type { ReactNode } from 'react'
import { ComboBox, Group, Input } from 'react-aria-components'
import { matchesSearch } from '../../../contract/text'
import { IconButton } from '../Button'
import { FieldFrame, fieldProps } from './FieldFrame'
import styles from './Input.module.css'
import { Options } from './Options'
import type { SelectInputProps } from './SelectInput'

/** A select for long lists. Typing searches labels and details, whatever their case or accents. */
export function ComboInput({ options, placeholder, focusRef, ...props }: SelectInputProps<string>): ReactNode {
  const matches = (label: string, typed: string): boolean =>
    options.some((option) => option.label === label && matchesSearch(typed, label, option.detail))
  return (
    <ComboBox
      {...fieldProps(props)}
      value={props.value || null}
      onChange={(key) => props.onChange(String(key ?? ''))}
      defaultFilter={matches}
      allowsEmptyCollection
    >
      <FieldFrame {...props}>
        <Group className={styles.control}>
          <Input ref={focusRef} placeholder={placeholder} className={styles.bare} />
          <IconButton label="Show options" icon={ChevronDown} />
        </Group>
      </FieldFrame>
      <Options options={options} />
    </ComboBox>
  )
}
