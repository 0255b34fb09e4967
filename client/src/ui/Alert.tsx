import clsx from 'clsx'
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Tone } from './Badge'
import styles from './Tone.module.css'

const ICONS = { neutral: Info, info: Info, positive: CircleCheck, warning: TriangleAlert, negative: CircleAlert }

/** A message that stays in the page. */
export function Alert({
  tone = 'info',
  title,
  children,
}: {
  tone?: Tone
  title?: string
  children: ReactNode
}): ReactNode {
  const Icon = ICONS[tone]
  return (
    <div role={tone === 'negative' ? 'alert' : 'status'} className={clsx(styles.alert, styles[tone])}>
      <Icon size={18} aria-hidden />
      <div className={styles.alertText}>
        {title && <strong>{title}</strong>}
        <div>{children}</div>
      </div>
    </div>
  )
}

/** An action's failure, where it stays in the form until the next try. */
export function Failure({ of: { failure } }: { of: { failure?: string } }): ReactNode {
  return failure && <Alert tone="negative">{failure}</Alert>
}
