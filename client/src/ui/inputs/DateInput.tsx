import { CalendarDays, ChevronLeft, ChevronRight } from 'lucide-react'
import type { ReactNode } from 'react'
import * as Aria from 'react-aria-components'
import { IconButton } from '../Button'
import popover from '../Popover.module.css'
import calendar from './Calendar.module.css'
import { FieldFrame, fieldProps, type InputProps } from './FieldFrame'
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
  const { listeners, problem, ...entry } = useDateEntry(given.value, given.onChange)
  const props = { ...given, error: problem ?? given.error }
  return (
    <Aria.DatePicker {...fieldProps(props)} {...entry}>
      <FieldFrame {...props}>
        <Aria.Group
          className={styles.control}
          ref={(group) => focusRef?.(group?.querySelector('[role="spinbutton"]') ?? null)}
        >
          <div {...listeners} className={styles.bare}>
            <Aria.DateInput>
              {(segment) => <Aria.DateSegment segment={segment} className={styles.segment} />}
            </Aria.DateInput>
          </div>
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
