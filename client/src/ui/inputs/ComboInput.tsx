import { ChevronDown } from 'lucide-react'
import { type ReactNode, use, useRef, useState } from 'react'
import { ComboBox, Group, Input } from 'react-aria-components'
import { foldText, matchesSearch } from '~shared/text'
import { IconButton } from '../Button'
import { ObjectionsContext, useObjection } from '../form/objections'
import { FieldFrame, fieldProps } from './FieldFrame'
import { GiveUp } from './GiveUp'
import styles from './Input.module.css'
import { Options } from './Options'
import type { SelectInputProps } from './SelectInput'

/** Room for every country. Of a longer list, the rest is found by typing. */
const MOST_LISTED = 260

/** A select for long lists. Typing searches labels and details, whatever their case or accents. */
export function ComboInput({ options, placeholder, focusRef, ...given }: SelectInputProps<string>): ReactNode {
  const chosen = options.find(({ value }) => value === given.value)
  const [search, setSearch] = useState('')
  const found =
    search && options.length > MOST_LISTED
      ? options.filter(({ label, detail }) => matchesSearch(search, label, detail))
      : options
  const listed = found.slice(0, MOST_LISTED)
  if (chosen && !listed.includes(chosen)) listed.unshift(chosen)
  const matches = (label: string, typed: string): boolean =>
    listed.some((option) => option.label === label && matchesSearch(typed, label, option.detail))
  const isInForm = use(ObjectionsContext) !== null
  const input = useRef<HTMLInputElement | null>(null)
  const typed = useRef('')
  const [problem, setProblem] = useState<string>()
  const props = { ...given, error: problem ?? given.error }

  function setTyped(text: string): void {
    typed.current = text
    setSearch(text)
    setProblem(undefined)
  }

  function choose(value: string): void {
    if (value) setTyped('')
    given.onChange(value)
  }

  /**
   * React Aria drops what was typed or pasted, but not picked from the list. A name or a code in full counts as picked.
   * Returns whether anything else is left, which a form must not pass over.
   */
  function isUnsettled(): boolean {
    const text = typed.current.trim()
    const [named, ...others] = options.filter(({ label, detail }) =>
      [label, detail].some((name) => name && foldText(name) === foldText(text)),
    )
    if (named && others.length === 0) choose(named.value)
    else if (!text || !isInForm || (chosen && matches(chosen.label, text))) setTyped('')
    else setProblem(`Choose from the list. You typed '${text.slice(0, 40)}', but chose nothing.`)
    return typed.current !== ''
  }
  useObjection({ focus: input, objects: isUnsettled })

  return (
    <ComboBox
      {...fieldProps(props)}
      value={props.value || null}
      onChange={(key) => choose(String(key ?? ''))}
      onBlur={() => {
        isUnsettled()
        props.onBlur?.()
      }}
      defaultFilter={matches}
      allowsEmptyCollection
    >
      <FieldFrame {...props}>
        <Group className={styles.control}>
          <Input
            ref={(element) => {
              input.current = element
              focusRef?.(element)
            }}
            placeholder={placeholder}
            className={styles.bare}
            onKeyUp={({ key }) => key === 'Escape' && setTyped('')}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
          <IconButton label="Show options" icon={ChevronDown} />
        </Group>
      </FieldFrame>
      {problem && (
        <GiveUp
          kept={chosen?.label}
          onPress={() => {
            setTyped('')
            input.current?.focus()
          }}
        />
      )}
      <Options options={listed} isCut={found.length > MOST_LISTED} />
    </ComboBox>
  )
}
