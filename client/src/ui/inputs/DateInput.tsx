import { type CalendarDate, parseDate } from '@internationalized/date'
import { CalendarDays, ChevronLeft, ChevronRight } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import * as Aria from 'react-aria-components'
import { IconButton } from '../Button'
import popover from '../Popover.module.css'
import calendar from './Calendar.module.css'
import { FieldFrame, fieldProps, type InputProps } from './FieldFrame'
import styles from './Input.module.css'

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
export function DateInput({ focusRef, ...props }: InputProps<string>): ReactNode {
  // Typing 2026 passes through the years 2, 20 and 202, which are nobody's answer. And a value that comes back through
  // the URL comes too late for the next key. So while it has the focus, the field keeps its own.
  const [typed, setTyped] = useState<CalendarDate | null>()
  const change = (date: CalendarDate | null): void => {
    setTyped(date)
    if (!date || date.year >= 1000) props.onChange(date?.toString() ?? '')
  }
  const given = props.value ? parseDate(props.value) : null
  return (
    <Aria.DatePicker
      {...fieldProps(props)}
      value={typed === undefined ? given : typed}
      onChange={change}
      onFocusChange={() => setTyped(undefined)}
    >
      <FieldFrame {...props}>
        <Aria.Group
          className={styles.control}
          ref={(group) => focusRef?.(group?.querySelector('[role="spinbutton"]') ?? null)}
        >
          <Aria.DateInput className={styles.bare}>
            {(segment) => <Aria.DateSegment segment={segment} className={styles.segment} />}
          </Aria.DateInput>
          <IconButton label="Open calendar" icon={CalendarDays} />
        </Aria.Group>
      </FieldFrame>
      <Aria.Popover className={popover.popover}>
        <Aria.Dialog className={calendar.calendar}>
          <MonthCalendar />
        </Aria.Dialog>
      </Aria.Popover>
    </Aria.DatePicker>
  )
}
