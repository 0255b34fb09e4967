import type { ReactNode } from 'react'
import type { Fund, FundSort } from '~contract/funds'
import type { AllRows } from '~portal/lib/export/export-column'
import { CheckboxInput } from '~portal/ui/inputs/Toggles'
import type { Column, Sort } from '~portal/ui/table/column'
import { DataTable } from '~portal/ui/table/DataTable'
import { AUM_COLUMN, namingColumns, NAV_COLUMN, YTD_COLUMN } from '../columns'
import { MAX_COMPARED, useComparisonSelection } from '../compare/selection'
import { nameOf } from '../fund'
import styles from '../Funds.module.css'
import { LIST_TITLES, type ListName } from '../variants'
import type { Watchlist } from '../watchlist/use-watchlist'
import { WatchButton } from '../watchlist/WatchButton'

/** What the page gives to each of its lists. */
export interface ListProps {
  sort: FundSort
  onSort: (sort: Sort) => void
  watchlist: Watchlist
}

interface FundTableProps extends ListProps {
  list: ListName
  funds: Fund[]
  allRows?: AllRows<Fund>
  empty: ReactNode
}

export function FundTable({ list, funds, watchlist, ...table }: FundTableProps): ReactNode {
  const { isins, choose } = useComparisonSelection()
  const columns: Column<Fund>[] = [
    ...namingColumns(list),
    NAV_COLUMN,
    YTD_COLUMN,
    AUM_COLUMN,
    {
      heading: 'Compare',
      kind: 'figure',
      isScreenOnly: true,
      cell: (fund) => (
        <div className={styles.compare}>
          <CheckboxInput
            label={`Compare ${nameOf(fund)}`}
            hideLabel
            value={isins.includes(fund.isin)}
            isDisabled={isins.length >= MAX_COMPARED && !isins.includes(fund.isin)}
            onChange={(isChosen) => choose(fund.isin, isChosen)}
          />
        </div>
      ),
    },
    {
      heading: 'Watchlist',
      kind: 'actions',
      isScreenOnly: true,
      cell: (fund) => <WatchButton fund={fund} watchlist={watchlist} />,
    },
  ]
  return (
    <DataTable
      {...table}
      label={LIST_TITLES[list]}
      narrow="lines"
      columns={columns}
      rows={funds}
      rowKey={({ isin }) => isin}
    />
  )
}
