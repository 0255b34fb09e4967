import { CalendarDays, ChevronLeft, ChevronRight } from 'lucide-react'
import { type ReactNode, useRef, useState } from 'react'
import * as Aria from 'react-aria-components'
import { flushSync } from 'react-dom'
import { formatDate } from '~portal/lib/format'
import { IconButton } from '../Button'
import { useObjection } from '../form/objections'
import popover from '../Popover.module.css'
import calendar from './Calendar.module.css'
import { FieldFrame, fieldProps, type InputProps } from './FieldFrame'
import { GiveUp } from './GiveUp'
import styles from './Input.module.css'
import { useDateEntry } from './use-date-entry'

function MonthCalendar(): ReactNode {
  return (
    <Aria.Calendar>
      <div className={calendar.months}>
        <IconButton slot="previous" label="Previous month" icon={ChevronLeft} />
        <Aria.Heading />
        <IconButton slot="next" label="Next month" icon={ChevronRight} />
      </div>
      <Aria.CalendarGrid>
        <Aria.CalendarGridHeader>
          {(day) => <Aria.CalendarHeaderCell className={calendar.weekday}>{day}</Aria.CalendarHeaderCell>}
        </Aria.CalendarGridHeader>
        <Aria.CalendarGridBody>
          {(date) => <Aria.CalendarCell date={date} className={calendar.day} />}
        </Aria.CalendarGridBody>
      </Aria.CalendarGrid>
    </Aria.Calendar>
  )
}

/** The value is `YYYY-MM-DD`, or '' for none. */
export function DateInput({ focusRef, ...given }: InputProps<string>): ReactNode {
  const { listeners, problem, giveUp, ...entry } = useDateEntry(given.value, given.onChange)
  const props = { ...given, error: problem ?? given.error }
  const firstSegment = useRef<HTMLElement>(null)
  useObjection({ focus: firstSegment, objects: () => problem !== undefined })
  // Only new segments forget what was half typed into them.
  const [attempt, setAttempt] = useState(0)

  function startOver(): void {
    flushSync(() => {
      giveUp()
      setAttempt(attempt + 1)
    })
    firstSegment.current?.focus()
  }

  return (
    <Aria.DatePicker {...fieldProps(props)} {...entry}>
      <FieldFrame {...props}>
        <Aria.Group
          className={styles.control}
          ref={(group) => {
            firstSegment.current = group?.querySelector('[role="spinbutton"]') ?? null
            focusRef?.(firstSegment.current)
          }}
        >
          <div {...listeners} className={styles.bare}>
            <Aria.DateInput key={attempt}>
              {(segment) => <Aria.DateSegment segment={segment} className={styles.segment} />}
            </Aria.DateInput>
          </div>
          <IconButton label="Open calendar" icon={CalendarDays} />
        </Aria.Group>
      </FieldFrame>
      {problem && <GiveUp kept={given.value && formatDate(given.value)} onPress={startOver} />}
      <Aria.Popover className={popover.popover}>
        <Aria.Dialog className={calendar.calendar}>
          <MonthCalendar />
        </Aria.Dialog>
      </Aria.Popover>
    </Aria.DatePicker>
  )
}
