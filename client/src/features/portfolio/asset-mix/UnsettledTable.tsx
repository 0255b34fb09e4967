import type { ReactNode } from 'react'
import type { AssetMix, UnsettledTrade } from '~contract/portfolio/asset-mix'
import { minorDigits } from '~contract/units'
import { added, type Sum, sumOf } from '~portal/lib/arithmetic'
import { date, instrument, minor, money, number, type ReportColumn } from '../report/columns'
import { ReportTable } from '../report/ReportTable'

export function UnsettledTable({ mix: { currency, unsettledTrades: trades } }: { mix: AssetMix }): ReactNode {
  const total = (figure: (trade: UnsettledTrade) => number | null): { decimals: number; total: Sum } => ({
    decimals: minorDigits(currency),
    total: sumOf(trades, figure),
  })
  const difference = ({ value, amount }: UnsettledTrade): number | null => added(value, amount)
  const columns: ReportColumn<UnsettledTrade>[] = [
    ...instrument<UnsettledTrade>('Instrument', { total: 'Total' }),
    minor(date('Traded', (row) => row.tradeDate)),
    date('Settles', (row) => row.settlementDate),
    number('Quantity', (row) => row.quantity),
    money('Securities', (row) => row.value, currency, { ...total((row) => row.value), inLines: 'key' }),
    minor(
      money(
        'Cash',
        (row) => row.amount,
        currency,
        total((row) => row.amount),
      ),
    ),
    minor(money('Difference', difference, currency, total(difference))),
  ]
  return (
    <ReportTable
      title="Unsettled trades"
      description="In the investment book, and not yet in the accounting book. They are the whole difference between the two."
      columns={columns}
      rows={trades}
      rowKey={(row) => row.reference}
      narrow="lines"
    />
  )
}
