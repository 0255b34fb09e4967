import type { ReactNode } from 'react'
import { portfolioApi } from '~contract/portfolio'
import type { AlternativeCredit, CreditFund } from '~contract/portfolio/alternative-credit'
import { useFilteredApi } from '~portal/api/use-filtered-api'
import { countOf, formatNumber } from '~portal/lib/format'
import { lengthOf } from '~portal/lib/arithmetic'
import { Card } from '~portal/ui/Card'
import { BarList } from '~portal/ui/charts/BarList'
import { DonutChart } from '~portal/ui/charts/DonutChart'
import { Figure } from '~portal/ui/Figure'
import { Grid } from '~portal/ui/Layout'
import { exportOnly, instrument, minor, money, number, percent, type ReportColumn, text } from '../report/columns'
import { useMonthEndRequest } from '../report/as-of'
import { Headlines } from '../report/Headlines'
import { isPast } from '../report/months'
import { ReportPage } from '../report/ReportPage'
import { ReportTable } from '../report/ReportTable'
import { formatMultiple, NOT_KEPT, roughly } from '../wording'

function FundsTable({ currency, total, funds }: AlternativeCredit): ReactNode {
  const columns: ReportColumn<CreditFund>[] = [
    ...instrument<CreditFund>('Fund', { total: 'Total' }),
    text('Rating', (row) => row.rating, { kind: 'short' }),
    minor(money('Commitment', (row) => row.commitment, currency, { total: total.commitment })),
    money('Paid in', (row) => row.paidIn, currency, { total: total.paidIn }),
    exportOnly(money('Undrawn', (row) => row.undrawn, currency)),
    minor(money('Distributions', (row) => row.distributions, currency, { total: total.distributions })),
    money('Value', (row) => row.value, currency, { total: total.value, inLines: 'key' }),
    minor(percent('Yield', (row) => row.yield, { total: total.yield })),
    minor(number('DPI', (row) => row.dpi, { decimals: 2, total: total.dpi })),
    minor(number('RVPI', (row) => row.rvpi, { decimals: 2, total: total.rvpi })),
    number('TVPI', (row) => row.tvpi, { decimals: 2, total: total.tvpi }),
  ]
  return (
    <ReportTable
      title="Credit funds"
      columns={columns}
      rows={funds}
      rowKey={(row) => row.isin ?? row.name}
      narrow="lines"
    />
  )
}

export function CreditReport({ credit }: { credit: AlternativeCredit }): ReactNode {
  const { currency, total, funds, ratings } = credit
  const format = roughly(currency)
  const multiples = `DPI ${formatNumber(total.dpi, { decimals: 2 })} + RVPI ${formatNumber(total.rvpi, { decimals: 2 })}`
  return (
    <>
      <Headlines
        items={[
          { label: 'Value', value: format(total.value), note: countOf(lengthOf(funds), 'fund') },
          { label: 'Committed', value: format(total.commitment), note: `${format(total.undrawn)} undrawn` },
          { label: 'Paid in', value: format(total.paidIn), note: `${format(total.distributions)} distributed` },
          { label: 'TVPI', value: formatMultiple(total.tvpi), note: multiples },
          {
            label: 'Yield',
            value: <Figure value={total.yield} unit="percent" />,
            note: total.yield === null && isPast(credit) ? NOT_KEPT : 'Weighted by value',
          },
        ]}
      />
      <Grid minColumn={420} gap={5}>
        <Card title="Value by rating">
          <DonutChart
            label="Value by rating"
            categoryHeading="Rating"
            valueHeading="Value"
            slices={ratings.map(({ rating, value }) => ({ label: rating, value }))}
            format={format}
            centre={{ label: 'Total', text: format(total.value) }}
          />
        </Card>
        <Card title="Total value to paid-in">
          <BarList
            label="TVPI by fund"
            items={funds.map(({ name, tvpi }) => ({ label: name, value: tvpi }))}
            format={formatMultiple}
            baseline={1}
          />
        </Card>
      </Grid>
      <FundsTable {...credit} />
    </>
  )
}

export default function AlternativeCreditPage(): ReactNode {
  const query = useFilteredApi(portfolioApi.getAlternativeCredit, useMonthEndRequest())
  return (
    <ReportPage widget="ALT_CREDIT" query={query}>
      {(credit) => <CreditReport credit={credit} />}
    </ReportPage>
  )
}
