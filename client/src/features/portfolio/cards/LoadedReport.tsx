import type { ReactNode } from 'react'
import type { ReplyOf, RequestOf } from '~contract/endpoint'
import type { portfolioApi } from '~contract/portfolio'
import { useApi } from '~portal/api/use-api'
import { useAccount } from '~portal/domain/accounts/account'
import { CARD_SKELETON } from '~portal/domain/widgets/Glance'
import { EmptyState, Loaded } from '~portal/ui/ViewState'

type ReportCall = (typeof portfolioApi)[keyof typeof portfolioApi]

interface LoadedReportProps<E extends ReportCall> {
  endpoint: E
  query?: Omit<RequestOf<E>['query'], 'clientId'>
  nothing: string
  children: (report: NonNullable<ReplyOf<E>['report']>) => ReactNode
}

/** Reads the account's latest report, for a dashboard card. */
export function LoadedReport<E extends ReportCall>({
  endpoint,
  query,
  nothing,
  children,
}: LoadedReportProps<E>): ReactNode {
  const request = { query: { clientId: useAccount().id, ...query } } as RequestOf<E>
  return (
    <Loaded query={useApi(endpoint, request)} skeleton={CARD_SKELETON}>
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
