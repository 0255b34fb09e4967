import { type CalendarDate, parseDate } from '@internationalized/date'
import { type ClipboardEvent, type DOMAttributes, type KeyboardEvent, useRef, useState } from 'react'
import { readDate } from '../../lib/read-date'

const SEPARATOR = /^[-/., ]$/
const NOT_A_DATE = 'That date does not exist. Write it as day/month/year.'

interface DateEntry {
  value: CalendarDate | null
  onChange: (date: CalendarDate | null) => void
  onFocusChange: (isFocused: boolean) => void
  /** For an element around the segments. */
  listeners: DOMAttributes<HTMLElement>
  problem: string | undefined
}

function focusNextSegment({ currentTarget, target }: KeyboardEvent): void {
  const segments = [...currentTarget.querySelectorAll<HTMLElement>('[contenteditable]')]
  segments[segments.indexOf(target as HTMLElement) + 1]?.focus()
}

/**
 * Segments take only digits, so by themselves they read 1/3/2026 as the 13th of February, and ignore a paste. This
 * follows the keys as one text, and sets the date once that text is one.
 */
export function useDateEntry(value: string, onChange: (value: string) => void): DateEntry {
  // Typing 2026 passes through the years 2, 20 and 202, which are nobody's answer. And a value that comes back through
  // the URL comes too late for the next key. So while it has the focus, the field keeps its own.
  const [typed, setTyped] = useState<CalendarDate | null>()
  const [problem, setProblem] = useState<string>()
  const keys = useRef<{ text: string; lastDigitIn?: EventTarget }>({ text: '' })
  const valueOnFocus = useRef(value)

  function change(date: CalendarDate | null): void {
    setTyped(date)
    if (!date || date.year >= 1000) onChange(date?.toString() ?? '')
  }

  function accept(text: string): void {
    const date = readDate(text)?.date
    setProblem(date ? undefined : NOT_A_DATE)
    // What the segments made of a refused text must not pass for an answer.
    const kept = date ?? valueOnFocus.current
    change(kept ? parseDate(kept) : null)
  }

  function restart(): void {
    keys.current = { text: '' }
    setProblem(undefined)
  }

  /** Only when the typing ends is it known that a year of two digits is all there is. */
  function finish(): void {
    const { text } = keys.current
    keys.current = { text: '' }
    if (readDate(text)?.hasFullYear === false) accept(text)
    else if (typed && typed.year < 1000) accept(`${typed.day}/${typed.month}/${String(typed.year).padStart(2, '0')}`)
  }

  function onKeyDownCapture(event: KeyboardEvent): void {
    const { key, target } = event
    if (key === 'Shift' || event.ctrlKey || event.metaKey) return
    if (key === 'Tab') return finish()
    if (key.length > 1) return restart()
    const text = keys.current.text + key
    if (SEPARATOR.test(key) && keys.current.lastDigitIn === target) focusNextSegment(event)
    keys.current = { text, lastDigitIn: /\d/.test(key) ? target : undefined }
    if (!readDate(text)?.hasFullYear) return setProblem(undefined)
    event.preventDefault()
    accept(text)
  }

  function onPaste(event: ClipboardEvent): void {
    event.preventDefault()
    restart()
    accept(event.clipboardData.getData('text'))
  }

  return {
    value: typed === undefined ? (value ? parseDate(value) : null) : typed,
    onChange: change,
    onFocusChange(isFocused) {
      if (isFocused) {
        valueOnFocus.current = value
        restart()
      } else finish()
      setTyped(undefined)
    },
    listeners: { onKeyDownCapture, onPaste, onPointerDownCapture: restart },
    problem,
  }
}
