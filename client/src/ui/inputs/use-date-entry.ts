import { type CalendarDate, parseDate } from '@internationalized/date'
import {
  type ClipboardEvent,
  type DOMAttributes,
  type FocusEvent,
  type KeyboardEvent,
  useMemo,
  useRef,
  useState,
} from 'react'
import { flushSync } from 'react-dom'
import { readDate } from '~portal/lib/read-date'

const SEPARATOR = /^[-/., ]$/
const EDITING_KEY = /^(.|Backspace|Delete|Arrow(Up|Down)|Page(Up|Down)|Home|End)$/
const INCOMPLETE = 'That date is not complete. Write it as day/month/year.'
const notADate = (text: string): string =>
  `That date does not exist. Write it as day/month/year. You entered ${text.trim().slice(0, 40) || 'nothing'}.`

interface DateEntry {
  value: CalendarDate | null
  onChange: (date: CalendarDate | null) => void
  onFocusChange: (isFocused: boolean) => void
  /** For an element around the segments. */
  listeners: DOMAttributes<HTMLElement>
  /** Why the entry is not the value. It stays until the entry is mended or given up. */
  problem: string | undefined
  giveUp: () => void
}

/** Day, month and year as far as they are filled in. */
function filledSegments(field: HTMLElement): string[] {
  return ['day', 'month', 'year'].flatMap(
    (type) => field.querySelector(`[data-type="${type}"]:not([data-placeholder])`)?.getAttribute('aria-valuenow') ?? [],
  )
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
  // On leaving, the segments would turn the 31st of April into the 30th.
  const isLeaving = useRef(false)
  // A new object would wipe a half-typed entry from the segments.
  const given = useMemo(() => (value ? parseDate(value) : null), [value])

  function change(date: CalendarDate | null): void {
    setTyped(date)
    if (!date || date.year >= 1000) onChange(date?.toString() ?? '')
  }

  function accept(text: string): void {
    const date = readDate(text)?.date
    setProblem(date ? undefined : notADate(text))
    // What the segments made of a refused text must not pass for an answer.
    const kept = date ?? valueOnFocus.current
    change(kept ? parseDate(kept) : null)
  }

  const restart = (): void => void (keys.current = { text: '' })

  /** Only when the typing ends is it known that a year of two digits is all there is, or that a part is missing. */
  function finish(field: HTMLElement): void {
    const { text } = keys.current
    restart()
    const [day, month, year] = filledSegments(field)
    const shown = `${day}/${month}/${year?.padStart(2, '0')}`
    const read = readDate(shown)
    if (problem) return
    if (readDate(text)?.hasFullYear === false) accept(text)
    else if (year === undefined) setProblem(day && INCOMPLETE)
    else if (!read?.date || !read.hasFullYear) accept(shown)
  }

  function onKeyDownCapture(event: KeyboardEvent<HTMLElement>): void {
    const { key, target, currentTarget } = event
    if (key === 'Shift' || event.ctrlKey || event.metaKey) return
    // Enter submits the form next, which must know of a problem by then.
    if (key === 'Enter') return flushSync(() => finish(currentTarget))
    if (key === 'Tab' && readDate(keys.current.text)) return finish(currentTarget)
    if (EDITING_KEY.test(key)) setProblem(undefined)
    if (key.length > 1) return restart()
    const text = keys.current.text + key
    if (SEPARATOR.test(key) && keys.current.lastDigitIn === target) focusNextSegment(event)
    keys.current = { text, lastDigitIn: /\d/.test(key) ? target : undefined }
    if (!readDate(text)?.hasFullYear) return
    event.preventDefault()
    accept(text)
  }

  function onPaste(event: ClipboardEvent): void {
    event.preventDefault()
    restart()
    accept(event.clipboardData.getData('text'))
  }

  function onBlurCapture({ currentTarget, relatedTarget }: FocusEvent<HTMLElement>): void {
    isLeaving.current = !currentTarget.contains(relatedTarget)
    if (isLeaving.current) finish(currentTarget)
  }

  return {
    value: typed === undefined ? given : typed,
    onChange(date) {
      if (isLeaving.current) return
      setProblem(undefined)
      change(date)
    },
    onFocusChange(isFocused) {
      if (isFocused) valueOnFocus.current = value
      restart()
      setTyped(undefined)
    },
    listeners: {
      onKeyDownCapture,
      onPaste,
      onPointerDownCapture: restart,
      onBlurCapture,
      onBlur: () => (isLeaving.current = false),
    },
    problem,
    giveUp: () => setProblem(undefined),
  }
}
