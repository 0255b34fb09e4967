import { SlidersHorizontal } from 'lucide-react'
import { type ReactNode, useId, useState } from 'react'
import { Button } from './Button'
import styles from './FoldedFilters.module.css'

/** For a toolbar, after its search box. On a phone its filters fold away behind a button that counts those in use. */
export function FoldedFilters({ inUse, children }: { inUse: number; children: ReactNode }): ReactNode {
  const id = useId()
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <Button
        icon={SlidersHorizontal}
        className={styles.toggle}
        aria-expanded={isOpen}
        aria-controls={id}
        onPress={() => setOpen(!isOpen)}
      >
        Filters{inUse > 0 && ` (${inUse})`}
      </Button>
      <div id={id} className={styles.filters} data-open={isOpen}>
        {children}
      </div>
    </>
  )
}
