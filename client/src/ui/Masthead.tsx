import type { ReactNode } from 'react'
import { detailsOf } from '~portal/lib/export/scope'
import { useIsPrinting } from '~portal/lib/print'
import { Logo } from './Logo'
import { useScope } from './Scoped'
import styles from './Scoped.module.css'

/** The head of a print: who it is from, which account it is about, and when it was made. */
export function Masthead(): ReactNode {
  const { account, madeOn } = useScope()
  if (!useIsPrinting()) return null
  return (
    <div className={styles.masthead} data-masthead>
      <Logo isLink={false} />
      <div>
        {detailsOf({ account, madeOn }, 'paper').map(([label, value]) => (
          <p key={label}>{`${label}: ${value}`}</p>
        ))}
      </div>
    </div>
  )
}
