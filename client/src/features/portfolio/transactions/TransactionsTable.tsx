import type { ReactNode } from 'react'
import { portfolioApi } from '~contract/portfolio'
import {
  MAX_TRANSACTIONS_PAGE,
  type Transaction,
  type TransactionList,
  type TransactionsQuery,
} from '~contract/portfolio/transactions'
import { minorDigits } from '~contract/units'
import { call } from '~portal/api/call'
import { hasStatus } from '~portal/lib/errors'
import { fetchAllPages, type Gathering } from '~portal/lib/export/export-column'
import { formatDate } from '~portal/lib/format'
import { labelOf } from '~portal/lib/labels'
import { Pagination } from '~portal/ui/table/Pagination'
import { EmptyState } from '~portal/ui/ViewState'
import { date, exportOnly, instrument, minor, money, number, price, type ReportColumn, text } from '../report/columns'
import styles from '../report/Report.module.css'
import { ReportTable } from '../report/ReportTable'
import { TYPE_NAMES } from '../wording'
import { type TransactionsView, transactionsView } from './view'

function columnsOf({ currency, asOf }: TransactionList): ReportColumn<Transaction>[] {
  const type = (row: Transaction): ReactNode => (
    <>
      {labelOf(TYPE_NAMES, row.type)} <span className={styles.detail}>{row.reference}</span>
    </>
  )
  const settlement = ({ settlementDate }: Transaction): ReactNode => (
    <>
      {formatDate(settlementDate)}{' '}
      {settlementDate && asOf && settlementDate > asOf && <span className={styles.detail}>After the close</span>}
    </>
  )
  return [
    ...instrument<Transaction>('Description', { sortBy: 'name' }),
    text('Type', (row) => row.type && labelOf(TYPE_NAMES, row.type), { kind: 'short', cell: type }),
    exportOnly(text('Reference', (row) => row.reference)),
    date('Traded', (row) => row.tradeDate, 'tradeDate'),
    {
      ...date('Settlement', (row: Transaction) => row.settlementDate),
      shown: { heading: 'Settlement', kind: 'short', inLines: 'minor', sortBy: 'settlementDate', cell: settlement },
    },
    minor(number('Quantity', (row) => row.quantity)),
    ...price<Transaction>(currency).map(minor),
    minor(money('Costs', (row) => row.costs, currency, { decimals: minorDigits(currency) })),
    money('Amount', (row) => row.amount, currency, {
      decimals: minorDigits(currency),
      sortBy: 'amount',
      inLines: 'key',
    }),
  ]
}

async function allTransactions(query: TransactionsQuery, gathering: Gathering): Promise<Transaction[]> {
  const inPagesOf = (maxItems?: number): Promise<Transaction[]> =>
    fetchAllPages(
      async (paging) => {
        const { report } = await call(portfolioApi.listTransactions, { query: { ...query, ...paging } })
        return { rows: report?.transactions ?? [], total: report?.total ?? null }
      },
      gathering,
      maxItems,
    )
  try {
    return await inPagesOf(MAX_TRANSACTIONS_PAGE)
  } catch (error) {
    // A host may hold this list to the page size of all the others.
    if (hasStatus(error, 400)) return inPagesOf()
    throw error
  }
}

interface TransactionsTableProps {
  list: TransactionList
  /** What `list` was asked with. */
  query: TransactionsQuery
  page: number
  onChange: (changes: Partial<TransactionsView>) => void
}

export function TransactionsTable({ list, query, page, onChange }: TransactionsTableProps): ReactNode {
  return (
    <ReportTable
      title="Transactions"
      columns={columnsOf(list)}
      rows={list.transactions}
      allRows={(gathering) => allTransactions(query, gathering)}
      rowKey={(row) => row.reference}
      narrow="lines"
      sort={query}
      onSort={(sort) => onChange(transactionsView.pick({ sortBy: true, sortType: true }).parse(sort))}
      empty={<EmptyState title="No transactions match">Try other words, or fewer filters.</EmptyState>}
    >
      <Pagination page={page} total={list.total} rows={list.transactions} onChange={(page) => onChange({ page })} />
    </ReportTable>
  )
}
