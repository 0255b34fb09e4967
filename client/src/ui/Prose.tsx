import type { ReactNode } from 'react'
import styles from './Prose.module.css'

/** Only for the portal's own HTML, and what the command line made of an operator's Markdown. Never for a host's reply. */
export function Prose({ html }: { html: string }): ReactNode {
  return <div className={styles.prose} dangerouslySetInnerHTML={{ __html: html }} />
}
