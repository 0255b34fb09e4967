import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { DocumentSummary } from '~contract/documents'
import { formatDayOf, formatNumber } from '~portal/lib/format'
import { links } from '~portal/lib/links'
import { Muted } from '~portal/ui/Layout'
import { DocumentMarks, StateBadge, stateLook } from '../documents/DocumentBadges'
import styles from './RequestLines.module.css'
import { daysWaiting, describeWait, isSubmitted, type SubmissionQueue } from './requests'

const MOST_LINES = 8

/** How long an open request has waited, or when the answer came. */
const whenOf = (request: DocumentSummary): string | undefined =>
  isSubmitted(request) ? formatDayOf(request.updatedDate) : describeWait(daysWaiting(request))

interface RequestLinesProps {
  /** Of one account. */
  requests: DocumentSummary[]
  queue: SubmissionQueue
  /** Under a heading that names the request, each line is only its state. */
  isUnderTitle?: boolean
}

export function RequestLines({ requests, queue, isUnderTitle }: RequestLinesProps): ReactNode {
  const others = requests.length - MOST_LINES
  const all = new URLSearchParams({ tab: 'requests', clientId: requests[0]?.clientId ?? '' })
  return (
    <ul className={styles.lines}>
      {requests.slice(0, MOST_LINES).map((request) => {
        const { documentId, title, state, isUrgent } = request
        const link = { to: links.documentInfo(documentId), state: queue }
        return (
          <li key={documentId}>
            {isUnderTitle && state ? (
              <Link {...link} aria-label={`${title}: ${stateLook(state).label}`}>
                <StateBadge state={state} />
              </Link>
            ) : (
              <>
                <Link {...link} className={styles.title}>
                  {title}
                </Link>
                <DocumentMarks isUrgent={isUrgent && !isSubmitted(request)} isSensitive={false} />
                <StateBadge state={state} />
              </>
            )}
            <span className={isUnderTitle ? undefined : styles.when}>
              <Muted small>{whenOf(request)}</Muted>
            </span>
          </li>
        )
      })}
      {others > 0 && (
        <li>
          <Link to={`${links.documentManagement}?${all}`}>and {formatNumber(others)} more</Link>
        </li>
      )}
    </ul>
  )
}
