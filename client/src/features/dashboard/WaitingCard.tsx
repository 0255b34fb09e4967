import { ChevronRight, CircleCheck } from 'lucide-react'
import { type ReactNode, useId } from 'react'
import { Link } from 'react-router-dom'
import { useAccount } from '~portal/domain/accounts/account'
import { lastVisit, NEW_ON_A_FIRST_VISIT_DAYS } from '~portal/domain/waiting/last-visit'
import { useLimits } from '~portal/domain/waiting/use-limits'
import { useNewDocuments, useRecordedVisit } from '~portal/domain/waiting/use-new-documents'
import { useOpenRequests } from '~portal/domain/waiting/use-open-requests'
import { countLabel, isComplete, isLoading, itemsOf, type Waiting } from '~portal/domain/waiting/waiting'
import { firstOf, WaitingGaps, WaitingList } from '~portal/domain/waiting/WaitingList'
import { Badge } from '~portal/ui/Badge'
import { Card } from '~portal/ui/Card'
import { Skeleton } from '~portal/ui/ViewState'
import styles from './WaitingCard.module.css'

const ROWS = 4
const ROW_HEIGHT = 44

interface PartProps {
  title: string
  sources: Waiting[]
  /** The good news. */
  none: string
  /** The page that has all of it. Without one, every item is listed. */
  to?: string
}

function Part({ title, sources, none, to }: PartProps): ReactNode {
  const titleId = useId()
  if (sources.length === 0) return null
  const items = itemsOf(sources)
  const count = countLabel(sources)
  const heading = (
    <>
      {title} {count && <Badge tone="info">{count}</Badge>}
    </>
  )
  return (
    <div role="group" aria-labelledby={titleId} className={styles.part}>
      <h3 id={titleId}>
        {to ? (
          <Link to={to}>
            {heading}
            <ChevronRight size={16} aria-hidden className="screen-only" />
          </Link>
        ) : (
          heading
        )}
      </h3>
      <WaitingList items={to ? firstOf(items, ROWS, to) : items} />
      {sources.some(isLoading) && <Skeleton height={Math.max(1, ROWS - items.length) * ROW_HEIGHT} />}
      <WaitingGaps sources={sources} />
      {items.length === 0 && sources.every(isComplete) && (
        <p className={styles.none}>
          <CircleCheck size={16} aria-hidden /> {none}
        </p>
      )}
    </div>
  )
}

export function WaitingCard(): ReactNode {
  const account = useAccount()
  const requests = useOpenRequests(account)
  const limits = useLimits(account)
  const documents = useNewDocuments(account)
  useRecordedVisit(account)
  if (requests.length + limits.length + documents.length === 0) return null
  const since = lastVisit(account.id) ? 'since your last visit' : `in the last ${NEW_ON_A_FIRST_VISIT_DAYS} days`
  return (
    <Card title="Waiting for you">
      <div className={styles.parts}>
        <Part title="Open requests" sources={requests} none="Nothing is asked of you" to={requests[0]?.to} />
        <Part title="Breaches and margin calls" sources={limits} none="None in the latest figures" />
        <Part title={`New ${since}`} sources={documents} none="No new documents" to={documents[0]?.to} />
      </div>
    </Card>
  )
}
