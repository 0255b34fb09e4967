import type { ReactNode } from 'react'
import { portfolioApi } from '~contract/portfolio'
import type { TransactionList } from '~contract/portfolio/transactions'
import { useFilteredApi } from '~portal/api/use-filtered-api'
import { useAccount } from '~portal/domain/accounts/account'
import { describePeriod, type Scope } from '~portal/lib/export/scope'
import { joined } from '~portal/lib/labels'
import { useDebounced } from '~portal/lib/use-debounced'
import { useUrlState } from '~portal/lib/use-url-state'
import { Scoped } from '~portal/ui/Scoped'
import { pageQuery } from '~portal/ui/table/Pagination'
import { Tabs } from '~portal/ui/Tabs'
import styles from '../report/Report.module.css'
import { ReportPage } from '../report/ReportPage'
import { NOTHING, TYPE_NAMES, UNITS_NOTE } from '../wording'
import { PositionsTable } from './PositionsTable'
import { TransactionFilters } from './TransactionFilters'
import { TransactionsTable } from './TransactionsTable'
import { CHARTED_MONTHS, Turnover } from './Turnover'
import { type Filters, transactionsView } from './view'

const TABS = [
  { value: 'transactions', label: 'Transactions' },
  { value: 'positions', label: 'Position movements' },
] as const

/** An end that is left open is the ledger's, unless the other end lies beyond that. */
function scopeOf({ search, type, assetClass, dateFrom, dateTo }: Filters, { history, asOf }: TransactionList): Scope {
  const [from, to] = [dateFrom ?? (history && `${history.from}-01`), dateTo ?? asOf]
  return {
    period: from && to && from > to ? { from: dateFrom, to: dateTo } : { from, to },
    filters: { Type: type && TYPE_NAMES[type], 'Asset class': assetClass, Search: search },
  }
}

function describeScope(scope: Scope): string {
  const { Search: search, ...chosen } = scope.filters ?? {}
  return joined([describePeriod(scope), ...Object.values(chosen), search && `‘${search}’`])
}

export default function TransactionsPage(): ReactNode {
  const { id: clientId } = useAccount()
  const [{ tab, page, sortBy, sortType, ...filters }, update] = useUrlState(transactionsView)
  const { type, ...positionFilters } = useDebounced(filters)
  const request = { clientId, ...filters, sortBy, sortType, ...pageQuery(page) }
  const query = useFilteredApi(portfolioApi.listTransactions, { query: request }, filters)
  return (
    <ReportPage
      widget="TRANSACTIONS"
      query={query}
      nothing={NOTHING.ledger}
      reading={`The amount is the effect on cash: quantity times price times any exchange rate, paid for a purchase and received for a sale, less costs. For income, the price is what one unit paid. ${UNITS_NOTE} The chart shows up to ${CHARTED_MONTHS} of the latest months that match.`}
      controls={
        <div className={styles.filters}>
          <TransactionFilters filters={filters} onChange={update} />
        </div>
      }
    >
      {(list) => (
        <Scoped {...scopeOf(filters, list)}>
          <Turnover list={list} scope={describeScope(scopeOf(filters, list))} />
          <Tabs label="View" tabs={TABS} value={tab} onChange={(tab) => update({ tab })}>
            {tab === 'transactions' ? (
              <TransactionsTable list={list} query={request} page={page} onChange={update} />
            ) : (
              <PositionsTable query={{ clientId, ...positionFilters }} asOf={list.asOf} />
            )}
          </Tabs>
        </Scoped>
      )}
    </ReportPage>
  )
}
