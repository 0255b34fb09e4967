import type { ReactNode } from 'react'
import type { DocumentSummary } from '~contract/documents'
import { useIsAccountStaff } from '~portal/domain/accounts/use-manages-process'
import { AvailabilityBadge, DocumentMarks, StateBadge } from '~portal/domain/documents/DocumentBadges'

export function DocumentTags({ document }: { document: DocumentSummary }): ReactNode {
  const isStaff = useIsAccountStaff()
  return (
    <>
      <StateBadge state={document.state} />
      <DocumentMarks {...document} />
      {isStaff && <AvailabilityBadge {...document} />}
    </>
  )
}
