import type { ReactNode } from 'react'
import type { FundDetails } from '~contract/funds'
import { formatDate, formatMoney, formatPercent, MISSING } from '~portal/lib/format'
import { AsOf } from '../AsOf'
import { Score } from '../Score'
import { type Aspect, SideBySide } from './SideBySide'

const text = (heading: string, value: (fund: FundDetails) => string | null): Aspect<FundDetails> => ({
  heading,
  value,
  cell: (fund) => value(fund) ?? MISSING,
})
const currency = (fund: FundDetails): string | null => fund.currency

const ASPECTS: Aspect<FundDetails>[] = [
  text('Asset class', (fund) => fund.assetClass),
  text('Sub-category', (fund) => fund.subCategory),
  text('Currency', currency),
  {
    heading: 'NAV',
    type: 'money',
    currency,
    value: (fund) => fund.nav,
    cell: (fund) => formatMoney(fund.nav, fund.currency),
  },
  {
    heading: 'AUM',
    type: 'money',
    currency,
    value: (fund) => fund.aum,
    cell: (fund) => formatMoney(fund.aum, fund.currency, { decimals: 1, compact: true }),
  },
  {
    heading: 'Ongoing charges',
    type: 'percent',
    value: (fund) => fund.ongoingCharges,
    cell: (fund) => formatPercent(fund.ongoingCharges, { decimals: 2 }),
  },
  { heading: 'Score', type: 'number', value: (fund) => fund.score, cell: (fund) => <Score value={fund.score} /> },
  {
    heading: 'Launch date',
    type: 'date',
    value: (fund) => fund.launchDate,
    cell: (fund) => formatDate(fund.launchDate),
  },
  text('Lead portfolio manager', (fund) => fund.leadPortfolioManager),
  text('Benchmark', (fund) => fund.shareClassBenchmark),
]

export function ComparedFacts({ funds }: { funds: FundDetails[] }): ReactNode {
  return (
    <SideBySide
      title="Key facts"
      description={<AsOf funds={funds} />}
      funds={funds}
      aspects={ASPECTS}
      context={[{ heading: 'As of', type: 'date', value: (fund) => fund.navDate }]}
    />
  )
}
