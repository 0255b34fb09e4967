import { CalendarClock, CircleCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { REGIONS } from '~contract/common'
import type { DocumentState, DocumentSummary } from '~contract/documents'
import { serverDay } from '~portal/api/server-day'
import { useViewer } from '~portal/domain/users/viewer'
import { daysBetween } from '~portal/lib/days'
import { countOf, formatDate, formatInstant, formatNumber, MISSING } from '~portal/lib/format'
import { links } from '~portal/lib/links'
import { MESSAGES } from '~portal/lib/messages'
import { DOCUMENT_STATE_LOOKS } from '~portal/domain/documents/DocumentBadges'
import { Muted, Split, Stack } from '~portal/ui/Layout'
import { Page } from '~portal/ui/Page'
import { EmptyState } from '~portal/ui/ViewState'
import styles from './AdminHome.module.css'
import { DocumentsCard } from './DocumentsCard'
import { Tasks } from './Tasks'
import { useAttention } from './use-attention'

const TILES: { state: DocumentState; meaning: string }[] = [
  { state: 'CLIENT_SUBMITTED', meaning: 'Sent in by clients' },
  { state: 'NNIP_REQUESTED', meaning: 'Not answered yet' },
  { state: 'REVISION_REQUIRED', meaning: 'Sent back to clients' },
  { state: 'CLIENT_SUBMISSION_IN_PROGRESS', meaning: 'Saved as a draft' },
]

function quietFor({ updatedDate }: DocumentSummary): string {
  if (!updatedDate) return MISSING
  const days = Math.ceil(daysBetween(updatedDate, serverDay()))
  return days > 0 ? `no change for ${countOf(days, 'day')}` : 'changed today'
}

export default function AdminHomePage(): ReactNode {
  const { regions } = useViewer()
  const { byState, waiting, scheduled, published } = useAttention()
  const scope = regions.length === REGIONS.length ? 'all regions' : regions.join(', ') || 'your regions'
  return (
    <Page title="Admin home" description={`What needs attention in ${scope}.`}>
      <ul className={styles.tiles} aria-label="Requests by status">
        {TILES.map(({ state, meaning }) => (
          <li key={state}>
            <Link to={`${links.documentManagement}?tab=requests&state=${state}`} className={styles.tile}>
              <span className={styles.count}>
                {formatNumber(byState[state].error ? null : byState[state].data?.total)}
              </span>{' '}
              <strong>{DOCUMENT_STATE_LOOKS[state].label}</strong> <Muted small>{meaning}</Muted>
            </Link>
          </li>
        ))}
      </ul>
      <Split>
        <Stack gap={5}>
          <DocumentsCard
            title="Latest submissions"
            description="Read what clients sent, and ask for a revision where needed."
            query={byState.CLIENT_SUBMITTED}
            when={({ updatedDate }) => formatInstant(updatedDate)}
            empty={
              <EmptyState title="Nothing has been submitted">
                Documents appear here when a client answers a request.
              </EmptyState>
            }
          />
          <DocumentsCard
            title="Waiting for the client"
            description="The open requests that have been quiet longest."
            query={waiting}
            when={quietFor}
            empty={
              <EmptyState icon={CircleCheck} title="No request is open">
                Request a document when you need one from a client.
              </EmptyState>
            }
          />
        </Stack>
        <Stack gap={5}>
          <Tasks />
          <DocumentsCard
            title="Scheduled"
            description={
              scheduled.data?.total
                ? `${countOf(scheduled.data.total, 'document')} that clients cannot see yet.`
                : undefined
            }
            query={scheduled}
            when={({ publicationDate }) => formatDate(publicationDate)}
            empty={
              <EmptyState icon={CalendarClock} title="Nothing is scheduled">
                Give a document a later publication date to schedule it.
              </EmptyState>
            }
          />
          <DocumentsCard
            title="Recently published"
            query={published}
            when={({ publicationDate }) => formatDate(publicationDate)}
            empty={<EmptyState title={MESSAGES.noDocuments}>Add a document to share it with clients.</EmptyState>}
          />
        </Stack>
      </Split>
    </Page>
  )
}
