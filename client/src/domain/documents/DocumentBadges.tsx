import { CalendarClock, CalendarX, Flame, Lock } from 'lucide-react'
import type { ReactNode } from 'react'
import type { DocumentState, DocumentSummary } from '~contract/documents'
import { serverDay } from '~portal/api/server-day'
import { Badge, type Tone } from '~portal/ui/Badge'

export const DOCUMENT_STATE_LOOKS: Record<DocumentState, { label: string; tone: Tone }> = {
  NNIP_REQUESTED: { label: 'Requested', tone: 'info' },
  CLIENT_SUBMISSION_IN_PROGRESS: { label: 'Not submitted', tone: 'neutral' },
  REVISION_REQUIRED: { label: 'Revision needed', tone: 'warning' },
  CLIENT_SUBMITTED: { label: 'Submitted', tone: 'positive' },
}

/** A state that the portal does not know is shown as it came. */
export function stateLook(state: string): { label: string; tone: Tone } {
  return Object.hasOwn(DOCUMENT_STATE_LOOKS, state)
    ? DOCUMENT_STATE_LOOKS[state as DocumentState]
    : { label: state, tone: 'neutral' }
}

export function StateBadge({ state }: { state: string | null }): ReactNode {
  return state && <Badge tone={stateLook(state).tone}>{stateLook(state).label}</Badge>
}

export function DocumentMarks({ isUrgent, isSensitive }: Pick<DocumentSummary, 'isUrgent' | 'isSensitive'>): ReactNode {
  return (
    <>
      {isUrgent && (
        <Badge tone="negative" icon={Flame}>
          Urgent
        </Badge>
      )}
      {isSensitive && <Badge icon={Lock}>Sensitive</Badge>}
    </>
  )
}

/** Marks a document that clients cannot see today. */
export function AvailabilityBadge({ publicationDate, expirationDate }: DocumentSummary): ReactNode {
  const today = serverDay()
  if (publicationDate && publicationDate > today)
    return (
      <Badge tone="info" icon={CalendarClock}>
        Scheduled
      </Badge>
    )
  return expirationDate && expirationDate < today ? (
    <Badge tone="warning" icon={CalendarX}>
      Expired
    </Badge>
  ) : null
}

export function categoryNames({ categories }: Pick<DocumentSummary, 'categories'>): string {
  return categories.map(({ categoryName }) => categoryName).join(', ') || 'Other'
}
