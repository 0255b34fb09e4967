import type { ReactNode } from 'react'
import * as z from 'zod'
import type { AssetMix, Holding } from '~contract/portfolio/asset-mix'
import { leftOut, withLeftOut } from '~shared/reading/left-out'
import { quotient } from '~portal/lib/arithmetic'
import { pageParam, useUrlState } from '~portal/lib/use-url-state'
import { SelectInput } from '~portal/ui/inputs/SelectInput'
import { Toolbar } from '~portal/ui/Layout'
import { Scoped } from '~portal/ui/Scoped'
import { usePage } from '~portal/ui/table/PagedTable'
import { EmptyState } from '~portal/ui/ViewState'
import { instrument, minor, money, number, percent, price, type ReportColumn, text } from '../report/columns'
import styles from '../report/Report.module.css'
import { ReportTable } from '../report/ReportTable'
import { UNITS_NOTE } from '../wording'

const HOLDINGS_PER_PAGE = 20
const view = z.object({ holdingsPage: pageParam })

interface HoldingsTableProps {
  mix: AssetMix
  assetClass: string
  onFilter: (assetClass: string) => void
}

export function HoldingsTable({ mix, assetClass, onFilter }: HoldingsTableProps): ReactNode {
  const chosen = mix.classes.find((row) => row.assetClass === assetClass)
  const value = chosen ? chosen.value : mix.total
  const columns: ReportColumn<Holding>[] = [
    ...instrument<Holding>('Holding', { total: 'Total' }),
    minor(text('Asset class', (row) => row.assetClass, { kind: 'short' })),
    number('Quantity', (row) => row.quantity),
    ...price<Holding>(mix.currency),
    money('Value', (row) => row.value, mix.currency, { total: value, inLines: 'key' }),
    percent('Weight', (row) => row.weight, { decimals: 2, total: quotient(value, mix.total) }),
  ]
  const holdings = withLeftOut(
    mix.holdings.filter((row) => !chosen || row.assetClass === assetClass),
    leftOut(mix.holdings),
  )
  const [{ holdingsPage }, update] = useUrlState(view)
  const onPage = (holdingsPage: number): void => update({ holdingsPage })
  const { shown, pagination } = usePage(holdings, { page: holdingsPage, onPage, pageSize: HOLDINGS_PER_PAGE })
  const filters = { 'Asset class': chosen?.assetClass }
  const options = mix.classes.map(({ assetClass }) => ({ value: assetClass, label: assetClass }))
  return (
    <Scoped filters={chosen && filters}>
      <ReportTable
        title="Holdings"
        description={UNITS_NOTE}
        scope={{ filters }}
        columns={columns}
        rows={shown}
        allRows={holdings}
        rowKey={({ isin, name }) => isin ?? name}
        narrow="lines"
        empty={<EmptyState title="Nothing is held in this class">Choose another class, or a later month.</EmptyState>}
        filters={
          <div className={styles.classFilter}>
            <Toolbar>
              <SelectInput
                label="Asset class"
                options={[{ value: '', label: 'All classes' }, ...options]}
                value={chosen ? assetClass : ''}
                onChange={onFilter}
              />
            </Toolbar>
          </div>
        }
      >
        {pagination}
      </ReportTable>
    </Scoped>
  )
}
