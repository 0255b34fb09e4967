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
export function Options({ options, isCut }: { options: readonly Option[]; isCut?: boolean }): ReactNode {
  return (
    <Popover className={styles.popover}>
      <ListBox className={styles.list} renderEmptyState={() => <p className={styles.none}>Nothing matches</p>}>
        {options.map(({ value, label, detail }) => (
          <ListBoxItem key={value} id={value} textValue={label} className={styles.item}>
            {label} {detail && <Muted small>{detail}</Muted>}
          </ListBoxItem>
        ))}
      </ListBox>
      {isCut && <p className={styles.none}>There are more. Type to find them.</p>}
    </Popover>
  )
}
