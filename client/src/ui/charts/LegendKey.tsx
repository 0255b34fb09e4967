import type { ReactNode } from 'react'
import styles from './Chart.module.css'

export interface Legend {
  name: string
  colour: string
  dashed?: boolean
}

export function LegendKey({ name, colour, dashed }: Legend): ReactNode {
  return (
    <span className={styles.key}>
      <span className={styles.swatch} style={{ color: colour }} data-dashed={dashed} />
      {name}
    </span>
  )
}
