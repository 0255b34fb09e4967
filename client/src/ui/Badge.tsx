import clsx from 'clsx'
import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import styles from './Tone.module.css'

export type Tone = 'neutral' | 'info' | 'positive' | 'warning' | 'negative'

export function Badge({
  tone = 'neutral',
  icon: Icon,
  children,
}: {
  tone?: Tone
  icon?: LucideIcon
  children: ReactNode
}): ReactNode {
  return (
    <span className={clsx(styles.badge, styles[tone])} data-badge>
      {Icon && <Icon size={12} aria-hidden />}
      {children}
    </span>
  )
}
