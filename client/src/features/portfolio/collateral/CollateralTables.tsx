import type { ReactNode } from 'react'
import type { Collateral, Counterparty, Pledge } from '~contract/portfolio/collateral'
import { describeLeftOut, leftOut, withLeftOut } from '~shared/reading/left-out'
import { isPositive } from '~portal/lib/arithmetic'
import { Badge, type Tone } from '~portal/ui/Badge'
import { EmptyState } from '~portal/ui/ViewState'
import { instrument, minor, money, number, percent, type ReportColumn, text } from '../report/columns'
import { ReportTable } from '../report/ReportTable'

function statusOf({ call, shortfall }: Counterparty): { tone: Tone; label: string } {
  if (isPositive(call)) return { tone: 'negative', label: 'Margin call' }
  if (call === null || shortfall === null) return { tone: 'neutral', label: 'Unknown' }
  return shortfall > 0 ? { tone: 'warning', label: 'Small shortfall' } : { tone: 'positive', label: 'Covered' }
}

export function CounterpartiesTable({ currency, total, counterparties }: Collateral): ReactNode {
  const badge = (row: Counterparty): ReactNode => <Badge tone={statusOf(row).tone}>{statusOf(row).label}</Badge>
  const columns: ReportColumn<Counterparty>[] = [
    text('Counterparty', (row) => row.name, { total: 'Total' }),
    minor(money('Exposure', (row) => row.exposure, currency, { total: total.exposure })),
    minor(money('Threshold', (row) => row.threshold, currency)),
    money('Required', (row) => row.required, currency, { total: total.required }),
    money('Collateral', (row) => row.collateral, currency, { total: total.collateral }),
    minor(money('Shortfall', (row) => row.shortfall, currency, { total: total.shortfall })),
    minor(money('Min. transfer', (row) => row.minimumTransfer, currency)),
    money('Call', (row) => row.call, currency, { total: total.call }),
    text('Status', (row) => statusOf(row).label, { kind: 'short', inLines: 'key', cell: badge }),
  ]
  return (
    <ReportTable
      title="Counterparties"
      description="Collateral is after haircuts."
      columns={columns}
      rows={counterparties}
      rowKey={(row) => row.name}
      narrow="lines"
    />
  )
}

type Posted = Pledge & { counterparty: string }

export function PledgesTable({ currency, total, counterparties }: Collateral): ReactNode {
  const unreadable = counterparties.reduce((sum, { pledges }) => sum + leftOut(pledges), 0)
  const columns: ReportColumn<Posted>[] = [
    ...instrument<Posted>('Asset', { total: 'Total' }),
    text('Posted to', (row) => row.counterparty),
    minor(number('Quantity', (row) => row.quantity)),
    minor(money('Market value', (row) => row.value, currency)),
    percent('Haircut', (row) => row.haircut),
    money('After haircut', (row) => row.valueAfterHaircut, currency, { total: total.collateral, inLines: 'key' }),
  ]
  return (
    <ReportTable
      title="Collateral posted"
      description={unreadable > 0 ? describeLeftOut(unreadable) : undefined}
      columns={columns}
      rows={withLeftOut(
        counterparties.flatMap(({ name, pledges }) => pledges.map((pledge) => ({ ...pledge, counterparty: name }))),
        unreadable,
      )}
      rowKey={(row) => `${row.counterparty} ${row.name}`}
      narrow="lines"
      empty={<EmptyState title="No collateral is posted" />}
    />
  )
}
