import type { ReactNode } from 'react'
import { portfolioApi } from '~contract/portfolio'
import type { Hedge, MaturityBucket } from '~contract/portfolio/funding'
import { useAccount } from '~portal/domain/accounts/account'
import { useApi } from '~portal/api/use-api'
import { formatMoney } from '~portal/lib/format'
import { difference } from '~portal/lib/arithmetic'
import { Card } from '~portal/ui/Card'
import { BarChart } from '~portal/ui/charts/BarChart'
import { Figure } from '~portal/ui/Figure'
import { money, percent, type ReportColumn, text } from '../report/columns'
import { Headlines } from '../report/Headlines'
import { ReportPage } from '../report/ReportPage'
import { ReportTable } from '../report/ReportTable'
import { roughly } from '../wording'
import { RateShock } from './RateShock'

export function HedgeReport({ hedge }: { hedge: Hedge }): ReactNode {
  const { currency, buckets, assetDv01, liabilityDv01, hedgeRatio, discountRate } = hedge
  const columns: ReportColumn<MaturityBucket>[] = [
    text('Maturity', (row) => row.maturity, { kind: 'short', total: 'Total' }),
    money('Asset DV01', (row) => row.assetDv01, currency, { total: assetDv01 }),
    money('Liability DV01', (row) => row.liabilityDv01, currency, { total: liabilityDv01 }),
    money('Unhedged', (row) => difference(row.liabilityDv01, row.assetDv01), currency, {
      total: difference(liabilityDv01, assetDv01),
    }),
    percent('Hedge ratio', (row) => row.hedgeRatio, { total: hedgeRatio }),
  ]
  return (
    <>
      <Headlines
        items={[
          {
            label: 'Hedge ratio',
            value: <Figure value={hedgeRatio} unit="percent" />,
            note: 'Of the interest rate risk',
          },
          { label: 'Asset DV01', value: <Figure value={assetDv01} unit={currency} compact />, note: 'Bonds and swaps' },
          {
            label: 'Liability DV01',
            value: <Figure value={liabilityDv01} unit={currency} compact />,
            note: 'Expected benefits',
          },
          {
            label: 'Discount rate',
            value: <Figure value={discountRate} unit="percent" decimals={2} />,
            note: 'For the liabilities',
          },
        ]}
      />
      <RateShock hedge={hedge} />
      <Card title="Where the risk lies" description="DV01 by the time until each payment.">
        <BarChart
          label="Asset and liability DV01 by maturity"
          categoryHeading="Maturity"
          categories={buckets.map((row) => row.maturity)}
          series={[
            { name: 'Assets', values: buckets.map((row) => row.assetDv01) },
            { name: 'Liabilities', values: buckets.map((row) => row.liabilityDv01) },
          ]}
          format={(value) => formatMoney(value, currency, { decimals: 0 })}
          formatAxis={roughly(currency)}
          height={240}
        />
      </Card>
      <ReportTable title="Sensitivity by maturity" columns={columns} rows={buckets} rowKey={(row) => row.maturity} />
    </>
  )
}

export default function LdiToolPage(): ReactNode {
  const query = useApi(portfolioApi.getLiabilityHedge, { query: { clientId: useAccount().id } })
  return (
    <ReportPage widget="LDI_TOOL" query={query}>
      {(hedge) => <HedgeReport hedge={hedge} />}
    </ReportPage>
  )
}
