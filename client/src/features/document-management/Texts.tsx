import type { ReactNode } from 'react'
import type { Fact } from '~portal/ui/Figure'
import { Muted } from '~portal/ui/Layout'
import styles from './DocumentManagement.module.css'

/** Labelled texts that are too long for a column. Empty ones are left out. */
export function Texts({ items }: { items: Fact[] }): ReactNode {
  return items
    .filter(({ value }) => Boolean(value))
    .map(({ label, value }) => (
      <dl key={label}>
        <dt>
          <Muted small>{label}</Muted>
        </dt>
        <dd className={styles.prose}>{value}</dd>
      </dl>
    ))
}
