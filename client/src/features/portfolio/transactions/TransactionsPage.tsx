import type { ReactNode } from 'react'
import { portfolioApi } from '../../../../contract/portfolio'
import type { TransactionList } from '../../../../contract/portfolio/transactions'
import { useAccount } from '../../../domain/accounts/account'
import { useApi } from '../../../api/use-api'
import { formatDate } from '../../../lib/format'
import { useDebounced } from '../../../lib/use-debounced'
import { useUrlState } from '../../../lib/use-url-state'
import { pageQuery } from '../../../ui/table/Pagination'
import { Tabs } from '../../../ui/Tabs'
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

/** The filters in words, because paper does not show the controls. */
function describeScope(
  { search, type, assetClass, dateFrom, dateTo }: Filters,
  { history, asOf }: TransactionList,
): string {
  const dates = `${formatDate(dateFrom ?? (history && `${history.from}-01`))} to ${formatDate(dateTo ?? asOf)}`
  return [dates, type && TYPE_NAMES[type], assetClass, search && `‘${search}’`].filter(Boolean).join(' · ')
}

export default function TransactionsPage(): ReactNode {
  const { id: clientId } = useAccount()
  const [{ tab, page, sortBy, sortType, ...typed }, update] = useUrlState(transactionsView)
  const filters = useDebounced(typed)
  const { type, ...positionFilters } = filters
  const request = { clientId, ...filters, sortBy, sortType, ...pageQuery(page) }
  const query = useApi(portfolioApi.listTransactions, { query: request }, { keepPreviousData: true })
  return (
    <ReportPage
      widget="TRANSACTIONS"
      query={query}
      nothing={NOTHING.ledger}
      reading={`The amount is the effect on cash: quantity times price times any exchange rate, paid for a purchase and received for a sale, less costs. For income, the price is what one unit paid. ${UNITS_NOTE} The chart shows up to ${CHARTED_MONTHS} of the latest months that match.`}
      controls={
        <div className={styles.filters}>
          <TransactionFilters filters={typed} onChange={update} />
        </div>
      }
    >
      {(list) => (
        <>
          <Turnover list={list} scope={describeScope(filters, list)} />
          <Tabs label="View" tabs={TABS} value={tab} onChange={(tab) => update({ tab })}>
            {tab === 'transactions' ? (
              <TransactionsTable list={list} query={request} page={page} onChange={update} />
            ) : (
              <PositionsTable query={{ clientId, ...positionFilters }} asOf={list.asOf} />
            )}
          </Tabs>
        </>
      )}
    </ReportPage>
  )
}
