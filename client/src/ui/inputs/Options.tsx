import type { ReactNode } from 'react'
import { ListBox, ListBoxItem, Popover } from 'react-aria-components'
import { Muted } from '../Layout'
import styles from '../Popover.module.css'

export interface Option<Value extends string = string> {
  value: Value
  label: string
  detail?: string | null
}

/** The open list of a select or a combo box. */
export function Options({ options }: { options: readonly Option[] }): ReactNode {
  return (
    <Popover className={styles.popover}>
      <ListBox className={styles.list} renderEmptyState={() => <p className={styles.none}>Nothing matches</p>}>
        {options.map(({ value, label, detail }) => (
          <ListBoxItem key={value} id={value} textValue={label} className={styles.item}>
            {label} {detail && <Muted small>{detail}</Muted>}
          </ListBoxItem>
        ))}
      </ListBox>
    </Popover>
  )
}
