import type { ReactNode } from 'react'
import type { AssetMix, Holding } from '~contract/portfolio/asset-mix'
import { leftOut, withLeftOut } from '~shared/reading/left-out'
import { quotient } from '~portal/lib/arithmetic'
import { SelectInput } from '~portal/ui/inputs/SelectInput'
import { Toolbar } from '~portal/ui/Layout'
import { Scoped } from '~portal/ui/Scoped'
import { EmptyState } from '~portal/ui/ViewState'
import { instrument, money, number, percent, price, type ReportColumn, text } from '../report/columns'
import styles from '../report/Report.module.css'
import { ReportTable } from '../report/ReportTable'
import { UNITS_NOTE } from '../wording'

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
    text('Asset class', (row) => row.assetClass, { kind: 'short' }),
    number('Quantity', (row) => row.quantity),
    ...price<Holding>(mix.currency),
    money('Value', (row) => row.value, mix.currency, { total: value }),
    percent('Weight', (row) => row.weight, { decimals: 2, total: quotient(value, mix.total) }),
  ]
  const options = mix.classes.map(({ assetClass }) => ({ value: assetClass, label: assetClass }))
  return (
    <Scoped filters={{ 'Asset class': chosen?.assetClass }}>
      <ReportTable
        title="Holdings"
        description={UNITS_NOTE}
        columns={columns}
        rows={withLeftOut(
          mix.holdings.filter((row) => !chosen || row.assetClass === assetClass),
          leftOut(mix.holdings),
        )}
        rowKey={({ isin, name }) => isin ?? name}
        narrow="stack"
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
      />
    </Scoped>
  )
}
