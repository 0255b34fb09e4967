import type { ReactNode } from 'react'
import * as z from 'zod'
import { searchTerm, sortType } from '~contract/common'
import { fundsApi, fundSortBy, type MasterlistFund } from '~contract/funds'
import { leftOut, withLeftOut } from '~shared/reading/left-out'
import { foldText, matchesSearch } from '~shared/text'
import { useAccount } from '~portal/domain/accounts/account'
import { call } from '~portal/api/call'
import { DownloadButton } from '~portal/domain/documents/DownloadButtons'
import type { ExportColumn } from '~portal/lib/export/export-column'
import { MISSING } from '~portal/lib/format'
import { pageParam, useUrlState } from '~portal/lib/use-url-state'
import { Badge, type Tone } from '~portal/ui/Badge'
import { Button } from '~portal/ui/Button'
import { Figure } from '~portal/ui/Figure'
import { FoldedFilters } from '~portal/ui/FoldedFilters'
import type { Option } from '~portal/ui/inputs/Options'
import { SearchInput } from '~portal/ui/inputs/SearchInput'
import { SelectInput } from '~portal/ui/inputs/SelectInput'
import { Toolbar } from '~portal/ui/Layout'
import { Scoped } from '~portal/ui/Scoped'
import type { Column } from '~portal/ui/table/column'
import { DataTable } from '~portal/ui/table/DataTable'
import { ExportMenu } from '~portal/ui/table/ExportMenu'
import { PAGE_SIZE, Pagination } from '~portal/ui/table/Pagination'
import { EmptyState } from '~portal/ui/ViewState'
import { AsOf } from '../AsOf'
import { FUND_EXPORT, namingColumns, YTD_COLUMN } from '../columns'
import { nameOf, sortFunds } from '../fund'
import styles from '../Funds.module.css'
import { Score } from '../Score'

const order = z.object({ sortBy: fundSortBy.catch('assetClass'), sortType: sortType.catch('asc') })
const view = order.extend({
  search: searchTerm.catch(''),
  assetClass: searchTerm.catch(''),
  status: searchTerm.catch(''),
  page: pageParam,
})

const TONES: Record<string, Tone> = { Approved: 'positive', 'Under review': 'warning' }

function FactsheetButton(fund: MasterlistFund): ReactNode {
  const request = { params: { id: fund.isin }, body: { clientId: useAccount().id } }
  const getLink = (): Promise<{ url: string }> => call(fundsApi.getMasterlistFactsheet, request)
  return <DownloadButton name={`factsheet of ${nameOf(fund)}`} getLink={getLink} />
}

const COLUMNS: Column<MasterlistFund>[] = [
  ...namingColumns('masterlist'),
  {
    heading: 'Status',
    kind: 'short',
    inLines: 'bare',
    cell: ({ status }) => (status ? <Badge tone={TONES[status]}>{status}</Badge> : MISSING),
  },
  {
    heading: 'Ongoing charges',
    kind: 'figure',
    inLines: 'minor',
    cell: (fund) => <Figure value={fund.ongoingCharges} unit="percent" decimals={2} />,
  },
  YTD_COLUMN,
  { heading: 'Score', kind: 'figure', cell: ({ score }) => <Score value={score} /> },
  {
    heading: 'Factsheet',
    kind: 'figure',
    inLines: 'key',
    isScreenOnly: true,
    cell: (fund) => <FactsheetButton {...fund} />,
  },
]

const EXPORT: ExportColumn<MasterlistFund>[] = [
  ...FUND_EXPORT,
  { heading: 'Status', value: ({ status }) => status },
  { heading: 'Ongoing charges', type: 'percent', value: ({ ongoingCharges }) => ongoingCharges },
  { heading: 'Score', type: 'number', value: ({ score }) => score },
]

/** The call takes no filters, so the list is searched and paged here. */
export function MasterlistTable({ funds }: { funds: MasterlistFund[] }): ReactNode {
  const [{ search, assetClass, status, page, ...sort }, update] = useUrlState(view)
  const matches = (fund: MasterlistFund): boolean =>
    matchesSearch(search, nameOf(fund), fund.isin) &&
    [fund.assetClass, ''].includes(assetClass) &&
    [fund.status, ''].includes(status)
  const isNamed = (fund: MasterlistFund): number =>
    Number([fund.fundName, nameOf(fund)].map(foldText).includes(foldText(search)))
  const inOrder = sortFunds(funds.filter(matches), sort).sort((a, b) => isNamed(b) - isNamed(a))
  const matching = withLeftOut(inOrder, leftOut(funds))
  const options = (field: 'assetClass' | 'status', all: string): Option[] => [
    { value: '', label: all },
    ...[...new Set(funds.flatMap((fund) => fund[field] ?? []))].sort().map((value) => ({ value, label: value })),
  ]
  return (
    <Scoped filters={{ Search: search, 'Asset class': assetClass, Status: status }}>
      <Toolbar>
        <SearchInput
          label="Search"
          placeholder="Name or ISIN"
          value={search}
          onChange={(search) => update({ search })}
        />
        <FoldedFilters inUse={[assetClass, status].filter(Boolean).length}>
          <SelectInput
            label="Asset class"
            options={options('assetClass', 'All asset classes')}
            value={assetClass}
            onChange={(assetClass) => update({ assetClass })}
          />
          <SelectInput
            label="Status"
            options={options('status', 'All statuses')}
            value={status}
            onChange={(status) => update({ status })}
          />
        </FoldedFilters>
        <ExportMenu name="Wholesale masterlist" columns={EXPORT} rows={matching} />
      </Toolbar>
      <p className={styles.tableNote}>
        <AsOf funds={funds} />
      </p>
      <DataTable
        label="Wholesale masterlist"
        columns={COLUMNS}
        narrow="lines"
        rows={matching.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)}
        allRows={matching}
        rowKey={({ isin }) => isin}
        sort={sort}
        onSort={(chosen) => update(order.parse(chosen))}
        empty={
          <EmptyState
            title="No funds match"
            action={<Button onPress={() => update(view.parse({}))}>Show the whole list</Button>}
          >
            Try other words, or fewer filters.
          </EmptyState>
        }
      />
      <Pagination page={page} total={matching.length} onChange={(page) => update({ page })} />
    </Scoped>
  )
}
