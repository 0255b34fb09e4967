import { CalendarClock, CalendarX } from 'lucide-react'
import type { ReactNode } from 'react'
import type { DocumentSummary } from '../../../contract/documents'
import { useIsAccountStaff } from '../../api/use-manages-process'
import { Badge } from '../../ui/Badge'
import { DocumentMarks, StateBadge } from '../../ui/DocumentBadges'

/** Staff also get the documents that are hidden from the client. Publication goes by the UTC day. */
function HiddenMark({ publicationDate, expirationDate }: DocumentSummary): ReactNode {
  const today = new Date().toISOString().slice(0, 10)
  if (publicationDate > today)
    return (
      <Badge tone="warning" icon={CalendarClock}>
        Scheduled
      </Badge>
    )
  return (
    expirationDate &&
    expirationDate < today && (
      <Badge tone="warning" icon={CalendarX}>
        Expired
      </Badge>
    )
  )
}

export function DocumentTags({ document }: { document: DocumentSummary }): ReactNode {
  const isStaff = useIsAccountStaff()
  return (
    <>
      <StateBadge state={document.state} />
      <DocumentMarks {...document} />
      {isStaff && <HiddenMark {...document} />}
    </>
  )
}
