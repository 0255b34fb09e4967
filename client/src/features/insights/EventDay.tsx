import type { ReactNode } from 'react'
import styles from './Insights.module.css'

const monthName = new Intl.DateTimeFormat('en-GB', { month: 'short' })

export function EventDay({ startsAt }: { startsAt: string | undefined }): ReactNode {
  if (!startsAt) return null
  const start = new Date(startsAt)
  return (
    <time className={styles.day} dateTime={startsAt}>
      <strong>{start.getDate()}</strong> {monthName.format(start)}
    </time>
  )
}
