import type { ReactNode } from 'react'
import { Card } from '../../ui/Card'
import { Page } from '../../ui/Page'
import styles from './Article.module.css'

export function Article({ title, lead, children }: { title: string; lead: string; children: ReactNode }): ReactNode {
  return (
    <Page title={title} description={lead} narrow>
      <Card flush>{children}</Card>
    </Page>
  )
}

export function Topic({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.topic}>
      <h2>{title}</h2>
      <div>{children}</div>
    </div>
  )
}
