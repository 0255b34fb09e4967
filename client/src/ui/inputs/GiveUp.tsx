import type { ReactNode } from 'react'
import styles from './Input.module.css'

/** The way out of an entry that holds its form. `kept` is the field's value in words, if it has one. */
export function GiveUp({ kept, onPress }: { kept: string | undefined; onPress: () => void }): ReactNode {
  // Not one of our buttons, which would take the part of the field's own.
  return (
    <button type="button" className={styles.giveUp} onClick={onPress}>
      {kept ? `Keep ${kept}` : 'Leave it empty'}
    </button>
  )
}
