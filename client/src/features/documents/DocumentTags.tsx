import type { ReactNode } from 'react'
import type { DocumentSummary } from '../../../contract/documents'
import { serverDay } from '../../api/server-day'
import { useIsAccountStaff } from '../../domain/accounts/use-manages-process'
import { AvailabilityBadge, DocumentMarks, StateBadge } from '../../domain/documents/DocumentBadges'

export function DocumentTags({ document }: { document: DocumentSummary }): ReactNode {
  const isStaff = useIsAccountStaff()
  return (
    <>
      <StateBadge state={document.state} />
      <DocumentMarks {...document} />
      {isStaff && <AvailabilityBadge document={document} today={serverDay()} />}
    </>
  )
}
