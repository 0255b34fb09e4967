import { type ReactNode, useRef } from 'react'
import { foldText } from '../../../client/contract/text'
import { ComboInput } from '../../../client/src/ui/inputs/ComboInput'
import type { InputProps } from '../../../client/src/ui/inputs/FieldFrame'

/** A name that is typed or pasted in full counts as chosen. Dropping it would widen the fault to every call. */
export function EndpointInput({ names, onChange, ...props }: InputProps<string> & { names: string[] }): ReactNode {
  const typed = useRef('')
  const choose = (name: string): void => {
    if (name) typed.current = ''
    onChange(name)
  }
  const chooseTyped = (): void => {
    const name = names.find((candidate) => foldText(candidate) === foldText(typed.current))
    if (name) choose(name)
  }
  return (
    <div onInput={({ target }) => (typed.current = (target as HTMLInputElement).value)} onBlur={chooseTyped}>
      <ComboInput
        {...props}
        placeholder="Any"
        options={names.map((name) => ({ value: name, label: name }))}
        onChange={choose}
      />
    </div>
  )
}
