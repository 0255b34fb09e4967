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
import { useAsOf } from '../report/as-of'
import styles from '../report/Report.module.css'
import { ReportPage } from '../report/ReportPage'
import { TYPE_NAMES } from '../wording'
import { PositionsTable } from './PositionsTable'
import { TransactionFilters } from './TransactionFilters'
import { TransactionsTable } from './TransactionsTable'
import { Turnover } from './Turnover'
import { type Filters, transactionsView } from './view'

const TABS = [
  { value: 'transactions', label: 'Transactions' },
  { value: 'positions', label: 'Position movements' },
] as const

/** The period stops at the report's date. A start that is left open is the ledger's, unless the end lies before it. */
function scopeOf({ search, type, assetClass, dateFrom, dateTo }: Filters, { history, asOf }: TransactionList): Scope {
  const [from, to] = [dateFrom ?? (history && `${history.from}-01`), dateTo && !(asOf && asOf < dateTo) ? dateTo : asOf]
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
  const month = useAsOf().asOf
  const request = { clientId, month, ...filters, sortBy, sortType, ...pageQuery(page) }
  const query = useFilteredApi(portfolioApi.listTransactions, { query: request }, filters)
  return (
    <ReportPage
      widget="TRANSACTIONS"
      query={query}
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
              <PositionsTable query={{ clientId, month, ...positionFilters }} asOf={list.asOf} />
            )}
          </Tabs>
        </Scoped>
      )}
    </ReportPage>
  )
}
