import { BellRing, CalendarClock, CircleCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { REGIONS } from '~contract/common'
import type { DocumentState, DocumentSummary } from '~contract/documents'
import { isAwaited } from '~contract/submissions'
import { serverDay } from '~portal/api/server-day'
import { DOCUMENT_STATE_LOOKS } from '~portal/domain/documents/DocumentBadges'
import {
  daysWaiting,
  isSubmitted,
  isSubmittedToday,
  newestFirst,
  useAllRequests,
} from '~portal/domain/requests/requests'
import { useReminders } from '~portal/domain/requests/use-reminders'
import { useViewer } from '~portal/domain/users/viewer'
import { largestFirst } from '~portal/lib/arithmetic'
import { countOf, formatNumber } from '~portal/lib/format'
import { links } from '~portal/lib/links'
import { MESSAGES } from '~portal/lib/messages'
import { Button } from '~portal/ui/Button'
import { Muted, Split, Stack } from '~portal/ui/Layout'
import { Page } from '~portal/ui/Page'
import { EmptyState } from '~portal/ui/ViewState'
import styles from './AdminHome.module.css'
import { ClientsCard } from './ClientsCard'
import { DocumentsCard } from './DocumentsCard'
import { Tasks } from './Tasks'

interface Tile {
  /** A status filter of the tracker. */
  state: string
  label: string
  meaning: string
  counts: (request: DocumentSummary) => boolean
}

const tileOf = (state: DocumentState, meaning: string): Tile => ({
  state,
  label: DOCUMENT_STATE_LOOKS[state].label,
  meaning,
  counts: (request) => request.state === state,
})

const TILES: Tile[] = [
  { state: 'today', label: 'Submitted today', meaning: 'Sent in by clients', counts: isSubmittedToday },
  tileOf('NNIP_REQUESTED', 'Not answered yet'),
  tileOf('REVISION_REQUIRED', 'Sent back to clients'),
  tileOf('CLIENT_SUBMISSION_IN_PROGRESS', 'Saved as a draft'),
]

export default function AdminHomePage(): ReactNode {
  const { regions } = useViewer()
  const requests = useAllRequests()
  const { remind, panel } = useReminders()
  const scope = regions.length === REGIONS.length ? 'all regions' : regions.join(', ') || 'your regions'
  return (
    <Page title="Admin home" description={`What needs attention in ${scope}.`}>
      <ul className={styles.tiles} aria-label="Requests by status">
        {TILES.map(({ state, label, meaning, counts }) => (
          <li key={state}>
            <Link to={links.requestsThatAre(state)} className={styles.tile}>
              <span className={styles.count}>
                {formatNumber(requests.error ? null : requests.data?.filter(counts).length)}
              </span>{' '}
              <strong>{label}</strong> <Muted small>{meaning}</Muted>
            </Link>
          </li>
        ))}
      </ul>
      {panel}
      <Split>
        <Stack gap={5}>
          <ClientsCard
            title="Latest submissions"
            description="Read what clients sent, and ask for a revision where needed."
            actions={<Link to={links.requestsThatAre('CLIENT_SUBMITTED')}>All submissions</Link>}
            query={requests}
            choose={(all) => all.filter(isSubmitted).sort(newestFirst)}
            empty={
              <EmptyState title="Nothing has been submitted">
                Documents appear here when a client answers a request.
              </EmptyState>
            }
          />
          <ClientsCard
            title="Waiting for the client"
            description="The open requests that have waited longest."
            actions={<Link to={links.requestsThatAre('open')}>Chase all</Link>}
            query={requests}
            choose={(all) => all.filter(isAwaited).sort((a, b) => largestFirst(daysWaiting(a), daysWaiting(b)))}
            clientAction={(client) => (
              <Button
                variant="quiet"
                icon={BellRing}
                aria-label={`Remind ${client.name}`}
                onPress={() => remind([client])}
              >
                Remind
              </Button>
            )}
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
            describe={(total) => `${countOf(total, 'document')} that clients cannot see yet.`}
            query={{ dateFrom: serverDay(1), sortType: 'asc' }}
            empty={
              <EmptyState icon={CalendarClock} title="Nothing is scheduled">
                Give a document a later publication date to schedule it.
              </EmptyState>
            }
          />
          <DocumentsCard
            title="Recently published"
            query={{ dateTo: serverDay() }}
            empty={<EmptyState title={MESSAGES.noDocuments}>Add a document to share it with clients.</EmptyState>}
          />
        </Stack>
      </Split>
    </Page>
  )
}
