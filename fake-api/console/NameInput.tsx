import { ChevronDown } from 'lucide-react'
import type { ReactNode } from 'react'
import { ComboBox, Group, Input } from 'react-aria-components'
import { matchesSearch } from '~shared/text'
import { IconButton } from '~portal/ui/Button'
import { FieldFrame, fieldProps, type InputProps } from '~portal/ui/inputs/FieldFrame'
import styles from '~portal/ui/inputs/Input.module.css'
import { Options } from '~portal/ui/inputs/Options'

const MAX_SUGGESTIONS = 200

/** A text field with suggestions. Unlike a combo box's, its value is what was typed, so that a form can refuse a typo. */
export function NameInput({ names, focusRef, ...props }: InputProps<string> & { names: string[] }): ReactNode {
  const { value, onChange } = props
  const fitting = names.includes(value) ? names : names.filter((name) => matchesSearch(value, name))
  return (
    <ComboBox
      {...fieldProps(props)}
      allowsCustomValue
      inputValue={value}
      onInputChange={onChange}
      defaultFilter={() => true}
    >
      <FieldFrame {...props}>
        <Group className={styles.control}>
          <Input ref={focusRef} className={styles.bare} />
          <IconButton label="Show options" icon={ChevronDown} />
        </Group>
      </FieldFrame>
      <Options options={fitting.slice(0, MAX_SUGGESTIONS).map((name) => ({ value: name, label: name }))} />
    </ComboBox>
  )
}
