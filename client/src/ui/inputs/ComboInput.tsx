import { ChevronDown } from 'lucide-react'
import { type ReactNode, useRef } from 'react'
import { ComboBox, Group, Input } from 'react-aria-components'
import { foldText, matchesSearch } from '../../../shared/text'
import { IconButton } from '../Button'
import { FieldFrame, fieldProps } from './FieldFrame'
import styles from './Input.module.css'
import { Options } from './Options'
import type { SelectInputProps } from './SelectInput'

/** A select for long lists. Typing searches labels and details, whatever their case or accents. */
export function ComboInput({ options, placeholder, focusRef, ...props }: SelectInputProps<string>): ReactNode {
  const matches = (label: string, typed: string): boolean =>
    options.some((option) => option.label === label && matchesSearch(typed, label, option.detail))
  const typed = useRef('')
  const choose = (value: string): void => {
    if (value) typed.current = ''
    props.onChange(value)
  }
  // React Aria would drop a name or a code that was typed or pasted in full, but not picked from the list.
  const leave = (): void => {
    const text = foldText(typed.current)
    const [named, ...others] = options.filter(({ label, detail }) =>
      [label, detail].some((name) => name && foldText(name) === text),
    )
    if (named && others.length === 0) choose(named.value)
    props.onBlur?.()
  }
  return (
    <ComboBox
      {...fieldProps(props)}
      value={props.value || null}
      onChange={(key) => choose(String(key ?? ''))}
      onBlur={leave}
      defaultFilter={matches}
      allowsEmptyCollection
    >
      <FieldFrame {...props}>
        <Group className={styles.control}>
          <Input
            ref={focusRef}
            placeholder={placeholder}
            className={styles.bare}
            onKeyUp={({ key }) => key === 'Escape' && (typed.current = '')}
            onInput={({ currentTarget }) => (typed.current = currentTarget.value)}
          />
          <IconButton label="Show options" icon={ChevronDown} />
        </Group>
      </FieldFrame>
      <Options options={options} />
    </ComboBox>
  )
}
