import type { ReactNode } from 'react'
import { CARD_SKELETON } from '~portal/domain/widgets/Glance'
import { EmptyState, type Loadable, Loaded } from '~portal/ui/ViewState'

interface LoadedReportProps<Report> {
  query: Loadable<{ report: Report | null }>
  nothing: string
  children: (report: Report) => ReactNode
}

export function LoadedReport<Report>({ query, nothing, children }: LoadedReportProps<Report>): ReactNode {
  return (
    <Loaded query={query} skeleton={CARD_SKELETON}>
      {({ report }) =>
        report ? (
          children(report)
        ) : (
          <EmptyState title={nothing}>Your relationship manager can tell you more.</EmptyState>
        )
      }
    </Loaded>
  )
}
