import type { ReactNode } from 'react'
import type { FundDetails } from '~contract/funds'
import { formatDate, formatMoney } from '~portal/lib/format'
import { joined } from '~portal/lib/labels'
import { Card } from '~portal/ui/Card'
import { type Fact, Facts, Figure, Stats } from '~portal/ui/Figure'
import { Stack } from '~portal/ui/Layout'
import { isTooYoung } from '../fund'
import styles from '../Funds.module.css'
import { Score } from '../Score'

export function Headline(fund: FundDetails): ReactNode {
  const ytd: Fact = {
    label: 'YTD',
    value: <Figure value={fund.ytd} unit="percent" decimals={2} signed />,
    note: 'Net of fees',
  }
  const items: Fact[] = [
    {
      label: 'Current NAV',
      value: <Figure value={fund.nav} unit={fund.currency} />,
      note: fund.navDate && `As of ${formatDate(fund.navDate)}`,
    },
    ...(isTooYoung(fund) ? [] : [ytd]),
    {
      label: 'AUM',
      value: <Figure value={fund.aum} unit={fund.currency} decimals={1} compact />,
      note: 'All share classes',
    },
    {
      label: 'Ongoing charges',
      value: <Figure value={fund.ongoingCharges} unit="percent" decimals={2} />,
      note: 'A year',
    },
    {
      label: 'Score',
      value: <Score value={fund.score} />,
      note: fund.opinionDate && `Reviewed on ${formatDate(fund.opinionDate)}`,
    },
  ]
  return (
    <Card>
      <Stats items={items} />
    </Card>
  )
}

export function KeyFacts(fund: FundDetails): ReactNode {
  const { currency, lastDividend, distributesIncome } = fund
  const income = distributesIncome !== null && (distributesIncome ? 'distributing' : 'accumulating')
  const items: Fact[] = [
    { label: 'ISIN', value: fund.isin },
    { label: 'Share class', value: joined([fund.shareClass, income], ', ') || null },
    { label: 'Currency', value: currency },
    { label: 'Asset class', value: fund.assetClass },
    { label: 'Category', value: fund.category },
    { label: 'Sub-category', value: fund.subCategory },
    { label: 'Launch date', value: formatDate(fund.launchDate) },
    { label: 'Lead portfolio manager', value: fund.leadPortfolioManager },
    {
      label: 'Share class total net assets',
      value: formatMoney(fund.shareClassTotalNetAssets, currency, { decimals: 1, compact: true }),
    },
    { label: '1-year high NAV', value: formatMoney(fund.oneYearHighNav, currency) },
    { label: '1-year low NAV', value: formatMoney(fund.oneYearLowNav, currency) },
    {
      label: 'Last dividend',
      value:
        lastDividend &&
        joined(
          [formatMoney(lastDividend.amount, currency), lastDividend.date && formatDate(lastDividend.date)],
          ' on ',
        ),
    },
    { label: 'Benchmark', value: fund.benchmark },
    { label: 'Share class benchmark', value: fund.shareClassBenchmark },
  ]
  return (
    <Card title="Key facts">
      <Stack>
        {fund.objective && <p>{fund.objective}</p>}
        <div className={styles.keyFacts}>
          <Facts items={items} />
        </div>
      </Stack>
    </Card>
  )
}
