import type { CSSProperties, ReactNode } from 'react'
import type { Workstream } from '~contract/process'
import { formatDate } from '~portal/lib/format'
import { Badge } from '~portal/ui/Badge'
import { Muted, Row } from '~portal/ui/Layout'
import { dayScale, isPlanned, phaseOf } from './schedule'
import styles from './Timeline.module.css'

const PHASE_TONES = { Upcoming: 'neutral', 'Under way': 'info', Ended: 'neutral' } as const

const places = (values: Record<`--${string}`, number>): CSSProperties => values

/** The bars are a picture of what the text beside them says. */
export function Timeline({
  workstreams,
  today,
  target,
}: {
  workstreams: Workstream[]
  today: string
  target: string
}): ReactNode {
  const planned = workstreams.filter(isPlanned)
  const at = dayScale([today, target, ...planned.map(({ startDate }) => startDate)])
  return (
    <div style={places({ '--today': at(today, 0.5), '--target': at(target, 1) })}>
      <div className={styles.lane}>
        <div className={styles.axis}>
          <span className={styles.today}>Today, {formatDate(today)}</span>
        </div>
      </div>
      <ul className={styles.lanes}>
        {planned.map((workstream) => {
          const { type, title, description, startDate, endDate } = workstream
          const phase = phaseOf(workstream, today)
          return (
            <li key={type} className={styles.lane}>
              <div className={styles.text}>
                <Row>
                  <h3>{title}</h3>
                  <Badge tone={PHASE_TONES[phase]}>{phase}</Badge>
                </Row>
                <span>
                  {formatDate(startDate)} to {formatDate(endDate)}
                </span>
                <Muted small>{description}</Muted>
              </div>
              <div
                className={styles.track}
                style={places({ '--start': at(startDate, 0), '--end': at(endDate, 1) })}
                aria-hidden
              >
                <div className={styles.bar} />
              </div>
            </li>
          )
        })}
      </ul>
      <div className={styles.lane}>
        <div className={styles.axis}>
          <span className={styles.target}>Target, {formatDate(target)}</span>
        </div>
      </div>
    </div>
  )
}
