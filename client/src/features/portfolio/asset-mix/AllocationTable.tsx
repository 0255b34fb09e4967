import type { ReactNode } from 'react'
import type { Allocation, AssetMix } from '~contract/portfolio/asset-mix'
import { difference, sumOf } from '~portal/lib/arithmetic'
import { labelOf } from '~portal/lib/labels'
import { Badge } from '~portal/ui/Badge'
import { exportOnly, money, percent, type ReportColumn, text } from '../report/columns'
import { ReportTable } from '../report/ReportTable'
import { wholePercent } from '../wording'
import styles from './AssetMix.module.css'
import { breachesIn, positionOf } from '~portal/domain/portfolio/breach'

const statusOf = (row: Allocation): string =>
  labelOf({ above: 'Above', below: 'Below', within: 'Within' }, positionOf(row))

function Bandwidth({ weight, lower, upper, breach }: Allocation): ReactNode {
  if (weight === null || lower === null || upper === null) return `${wholePercent(lower)} to ${wholePercent(upper)}`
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

const offTarget = ({ weight, target }: Allocation): number | null => difference(weight, target)

interface AllocationTableProps {
  mix: Pick<AssetMix, 'currency' | 'total' | 'classes'>
  onDrillDown?: (assetClass: string) => void
}

export function AllocationTable({ mix: { currency, total, classes }, onDrillDown }: AllocationTableProps): ReactNode {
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
    percent('Weight', (row) => row.weight, { inLines: 'key', total: sumOf(classes, (row) => row.weight) }),
    percent('Target', (row) => row.target, { total: sumOf(classes, (row) => row.target) }),
    // Without a colour, because an overweight is no gain.
    percent('Difference', offTarget, { signed: true, plain: true }),
    { shown: { heading: 'Bandwidth', inLines: 'bare', kind: 'short', cell: (row) => <Bandwidth {...row} /> } },
    exportOnly(percent('Lower limit', (row) => row.lower)),
    exportOnly(percent('Upper limit', (row) => row.upper)),
    text('Status', statusOf, {
      kind: 'short',
      cell: (row) => <Badge tone={breachesIn([row]).length > 0 ? 'negative' : 'neutral'}>{statusOf(row)}</Badge>,
    }),
  ]
  return (
    <ReportTable title="Allocation" columns={columns} rows={classes} rowKey={(row) => row.assetClass} narrow="lines" />
  )
}
