import type { ReactNode } from 'react'
import { type DealCaptain, type OngoingProcess, targetDate } from '~contract/process'
import { isWhole } from '~shared/reading/left-out'
import { localToday } from '~portal/api/server-day'
import { formatDate, MISSING } from '~portal/lib/format'
import { Avatar } from '~portal/ui/Avatar'
import { Badge } from '~portal/ui/Badge'
import { Card } from '~portal/ui/Card'
import { Stats } from '~portal/ui/Figure'
import { Muted, Split, Stack } from '~portal/ui/Layout'
import styles from '../Process.module.css'
import { PROCESS_TYPE_LABELS } from '../use-process'
import { distanceTo } from './schedule'
import { Timeline } from './Timeline'

function Captain({ fullName, jobTitle, email, phone, base64Avatar }: DealCaptain): ReactNode {
  const at = email?.indexOf('@')
  return (
    <div className={styles.captain}>
      <Avatar name={fullName} base64={base64Avatar} size={44} />
      <div>
        <strong>{fullName}</strong>
        {jobTitle && <Muted small>{jobTitle}</Muted>}
        {email && (
          <a href={`mailto:${email}`}>
            {email.slice(0, at)}
            <wbr />
            {email.slice(at)}
          </a>
        )}
        {phone && <a href={`tel:${phone.replace(/[^+\d]/g, '')}`}>{phone}</a>}
      </div>
    </div>
  )
}

export function Overview({ process }: { process: OngoingProcess }): ReactNode {
  const { type, generalGoal, workstreams, dealCaptains } = process
  const target = targetDate(workstreams)
  const today = localToday()
  return (
    <>
      <div className={styles.level}>
        <Split>
          <Card title="Goal" actions={type && <Badge tone="info">{PROCESS_TYPE_LABELS[type]}</Badge>}>
            <Stack>
              <p className={styles.goal}>{generalGoal ?? MISSING}</p>
              {target && (
                <Stats items={[{ label: 'Target date', value: formatDate(target), note: distanceTo(target, today) }]} />
              )}
            </Stack>
          </Card>
          <Card title={dealCaptains.length > 1 ? 'Deal captains' : 'Deal captain'}>
            <Stack>
              {dealCaptains.map((captain) => (
                <Captain key={captain.userId} {...captain} />
              ))}
              {dealCaptains.length === 0 && (
                <Muted>{isWhole(dealCaptains) ? 'Nobody has been assigned yet.' : MISSING}</Muted>
              )}
            </Stack>
          </Card>
        </Split>
      </div>
      {target && (
        <Card title="Timeline">
          <Timeline workstreams={workstreams} today={today} target={target} />
        </Card>
      )}
    </>
  )
}
