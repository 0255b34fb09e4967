import type { ReactNode } from 'react'
import { portfolioApi } from '~contract/portfolio'
import type { Collateral } from '~contract/portfolio/collateral'
import { useAccount } from '~portal/domain/accounts/account'
import { useApi } from '~portal/api/use-api'
import { countOf, formatMoney } from '~portal/lib/format'
import { lengthOf } from '~portal/lib/arithmetic'
import { Alert } from '~portal/ui/Alert'
import { Card } from '~portal/ui/Card'
import { BarChart } from '~portal/ui/charts/BarChart'
import { Figure } from '~portal/ui/Figure'
import { Headlines } from '../report/Headlines'
import { ReportPage } from '../report/ReportPage'
import { describeCall, roughly } from '../wording'
import { marginCallsOf } from '~portal/domain/portfolio/calls'
import { CounterpartiesTable, PledgesTable } from './CollateralTables'

export function CollateralReport({ collateral }: { collateral: Collateral }): ReactNode {
  const { currency, total, counterparties } = collateral
  const { calls, count } = marginCallsOf(counterparties)
  const amount = (value: number | null): ReactNode => <Figure value={value} unit={currency} compact />
  return (
    <>
      {calls.length > 0 && (
        <Alert tone="warning" title={countOf(calls.length, 'margin call')}>
          {calls.map((row) => describeCall(row, currency)).join(' ')}
        </Alert>
      )}
      <Headlines
        items={[
          {
            label: 'Net exposure',
            value: amount(total.exposure),
            note: countOf(lengthOf(counterparties), 'counterparty', 'counterparties'),
          },
          { label: 'Required', value: amount(total.required), note: 'Above the thresholds' },
          { label: 'Collateral posted', value: amount(total.collateral), note: 'After haircuts' },
          { label: 'To deliver', value: amount(total.call), note: countOf(count, 'margin call') },
        ]}
      />
      <Card title="Required and posted">
        <BarChart
          label="Required and posted collateral by counterparty"
          categoryHeading="Counterparty"
          categories={counterparties.map((row) => row.name)}
          series={[
            { name: 'Required', values: counterparties.map((row) => row.required), colour: 'var(--line-strong)' },
            {
              name: 'Posted, after haircuts',
              values: counterparties.map((row) => row.collateral),
              colour: 'var(--accent)',
            },
          ]}
          format={(value) => formatMoney(value, currency, { decimals: 0 })}
          formatAxis={roughly(currency)}
          height={240}
        />
      </Card>
      <CounterpartiesTable {...collateral} />
      <PledgesTable {...collateral} />
    </>
  )
}

export default function CollateralPage(): ReactNode {
  const query = useApi(portfolioApi.getCollateral, { query: { clientId: useAccount().id } })
  return (
    <ReportPage widget="COLLATERAL_DATA" query={query}>
      {(collateral) => <CollateralReport collateral={collateral} />}
    </ReportPage>
  )
}
