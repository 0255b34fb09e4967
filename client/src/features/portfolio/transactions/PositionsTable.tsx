import type { ReactNode } from 'react'
import { portfolioApi } from '~contract/portfolio'
import type { PositionMovement, PositionsQuery } from '~contract/portfolio/transactions'
import { useFilteredApi } from '~portal/api/use-filtered-api'
import { EmptyState, Loaded, Skeleton } from '~portal/ui/ViewState'
import { instrument, number, type ReportColumn } from '../report/columns'
import { ReportTable } from '../report/ReportTable'

const COLUMNS: ReportColumn<PositionMovement>[] = [
  ...instrument<PositionMovement>('Instrument'),
  number('Opening', (row) => row.opening),
  number('Bought', (row) => row.bought),
  number('Sold', (row) => row.sold),
  number('Closing', (row) => row.closing, { inLines: 'key' }),
]

export function PositionsTable({ query, asOf }: { query: PositionsQuery; asOf: string | null }): ReactNode {
  const movements = useFilteredApi(portfolioApi.listPositionMovements, { query })
  return (
    <Loaded query={movements} skeleton={<Skeleton height={640} />}>
      {({ report }) => (
        <ReportTable
          title="Position movements"
          description="In units, between the chosen dates, whatever the type. Opening plus bought less sold is closing."
          scope={{
            filters: { Type: undefined },
            asOf: query.dateTo && asOf && query.dateTo < asOf ? query.dateTo : asOf,
          }}
          columns={COLUMNS}
          rows={report?.positions ?? []}
          rowKey={(row) => row.isin ?? row.name}
          narrow="lines"
          empty={<EmptyState title="No positions match">Try other words, or fewer filters.</EmptyState>}
        />
      )}
    </Loaded>
  )
}
