import { Search, X } from 'lucide-react'
import { type KeyboardEvent, type ReactNode, useEffect, useState } from 'react'
import { Input, SearchField } from 'react-aria-components'
import { MAX_SEARCH_LENGTH } from '~contract/common'
import { IconButton } from '../Button'
import { FieldFrame, fieldProps, type InputProps } from './FieldFrame'
import styles from './Input.module.css'

/** While a word is being composed, Escape cancels only that word. Safari tells by the key code alone. */
function leaveToInputMethod(event: KeyboardEvent): void {
  if (event.nativeEvent.isComposing || event.keyCode === 229) event.stopPropagation()
}

export function SearchInput({ placeholder, ...props }: InputProps<string> & { placeholder?: string }): ReactNode {
  // The value usually comes back through the URL, too late for the caret. So while typing, the box keeps its own.
  const [typed, setTyped] = useState<string>()
  useEffect(() => {
    // Back changes the value while the box keeps the focus.
    const follow = (): void => setTyped(undefined)
    window.addEventListener('popstate', follow)
    return () => window.removeEventListener('popstate', follow)
  }, [])
  const text = typed ?? props.value
  const change = (next: string): void => {
    setTyped(next)
    props.onChange(next)
  }
  return (
    <SearchField
      {...fieldProps(props)}
      value={text}
      onChange={change}
      onBlur={() => setTyped(undefined)}
      maxLength={MAX_SEARCH_LENGTH}
    >
      <FieldFrame {...props}>
        <div className={styles.control} onKeyDownCapture={leaveToInputMethod}>
          <Search size={16} aria-hidden />
          <Input placeholder={placeholder} className={styles.bare} />
          {text && <IconButton label="Clear search" icon={X} />}
        </div>
      </FieldFrame>
    </SearchField>
  )
}
