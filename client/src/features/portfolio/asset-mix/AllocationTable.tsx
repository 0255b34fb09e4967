import type { ReactNode } from 'react'
import type { Allocation, AssetMix } from '../../../../contract/portfolio/asset-mix'
import { formatPercent } from '../../../lib/format'
import { Badge } from '../../../ui/Badge'
import { exportOnly, money, percent, type ReportColumn, text } from '../report/columns'
import { ReportTable } from '../report/ReportTable'
import { wholePercent } from '../wording'
import styles from './AssetMix.module.css'

const statusOf = ({ breach }: Allocation): string =>
  ({ above: 'Above', below: 'Below', none: 'Within' })[breach ?? 'none']

function Bandwidth({ weight, lower, upper, breach }: Allocation): ReactNode {
  const position = 0.25 + (0.5 * (weight - lower)) / (upper - lower)
  return (
    <>
      <span className={styles.band} data-breach={breach ?? undefined} aria-hidden>
        <span style={{ left: `${Math.min(1, Math.max(0, position)) * 100}%` }} />
      </span>
      {wholePercent(lower)} to {wholePercent(upper)}
    </>
  )
}

const offTarget = ({ weight, target }: Allocation): number => weight - target

/** With a sign but without a colour, because an overweight is no gain. */
const difference: ReportColumn<Allocation> = {
  ...percent('Difference', offTarget),
  shown: { heading: 'Difference', kind: 'figure', cell: (row) => formatPercent(offTarget(row), { signed: true }) },
}

interface AllocationTableProps {
  mix: Pick<AssetMix, 'asOf' | 'currency' | 'total' | 'classes'>
  onDrillDown?: (assetClass: string) => void
}

export function AllocationTable({
  mix: { asOf, currency, total, classes },
  onDrillDown,
}: AllocationTableProps): ReactNode {
  const name = ({ assetClass }: Allocation): ReactNode =>
    onDrillDown ? (
      <button
        type="button"
        className={styles.drill}
        aria-label={`${assetClass}: show holdings`}
        onClick={() => onDrillDown(assetClass)}
      >
        {assetClass}
      </button>
    ) : (
      assetClass
    )
  const columns: ReportColumn<Allocation>[] = [
    text('Asset class', (row) => row.assetClass, { cell: name, kind: 'short', total: 'Total' }),
    money('Value', (row) => row.value, currency, { total }),
    percent('Weight', (row) => row.weight, { total: classes.reduce((sum, { weight }) => sum + weight, 0) }),
    percent('Target', (row) => row.target, { total: classes.reduce((sum, { target }) => sum + target, 0) }),
    difference,
    { shown: { heading: 'Bandwidth', kind: 'short', cell: (row) => <Bandwidth {...row} /> } },
    exportOnly(percent('Lower limit', (row) => row.lower)),
    exportOnly(percent('Upper limit', (row) => row.upper)),
    text('Status', statusOf, {
      kind: 'short',
      cell: (row) => <Badge tone={row.breach ? 'negative' : 'neutral'}>{statusOf(row)}</Badge>,
    }),
  ]
  return (
    <ReportTable
      title="Allocation"
      asOf={asOf}
      columns={columns}
      rows={classes}
      rowKey={(row) => row.assetClass}
      narrow="stack"
    />
  )
}
