import { type ReactNode, useRef } from 'react'
import * as z from 'zod'
import { portfolioApi } from '~contract/portfolio'
import type { AssetMix } from '~contract/portfolio/asset-mix'
import { month } from '~contract/portfolio/common'
import { wasSent } from '~shared/reading/left-out'
import { useFilteredApi } from '~portal/api/use-filtered-api'
import { useAccount } from '~portal/domain/accounts/account'
import { formatNumber, formatPercent } from '~portal/lib/format'
import { lengthOf, sumOf } from '~portal/lib/arithmetic'
import { useUrlState } from '~portal/lib/use-url-state'
import { Alert } from '~portal/ui/Alert'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { BarChart } from '~portal/ui/charts/BarChart'
import { DonutChart } from '~portal/ui/charts/DonutChart'
import { Figure } from '~portal/ui/Figure'
import { Grid } from '~portal/ui/Layout'
import { Headlines } from '../report/Headlines'
import { MonthSelect } from '../report/MonthSelect'
import { ReportPage } from '../report/ReportPage'
import { describeBreach, NOTHING, roughly, wholePercent } from '../wording'
import { AllocationTable } from './AllocationTable'
import styles from './AssetMix.module.css'
import { breachesIn, positionOf } from '~portal/domain/portfolio/breach'
import { HoldingsTable } from './HoldingsTable'
import { UnsettledTable } from './UnsettledTable'

const view = z.object({ month: month.optional().catch(undefined), assetClass: z.string().catch('') })

const BOOKS = {
  ASSET_MIX_IBOR: {
    endpoint: portfolioApi.getAssetMix,
    name: 'Investment book',
    rule: 'This is the investment book (IBOR): a trade counts from the day on which it is made.',
  },
  ASSET_MIX: {
    endpoint: portfolioApi.getAccountingAssetMix,
    name: 'Accounting book',
    rule: 'This is the accounting book: a trade counts from the day on which it settles.',
  },
}

function Overview({ mix, book }: { mix: AssetMix; book: string }): ReactNode {
  const { currency, total, classes, holdings, unsettledTrades } = mix
  const breaches = breachesIn(classes)
  const within = classes.filter((row) => positionOf(row) === 'within')
  const foreign = sumOf(holdings, (row) =>
    row.priceCurrency === currency ? 0 : row.priceCurrency === null ? null : row.weight,
  )
  return (
    <>
      {breaches.length > 0 && (
        <Alert tone="warning" title="Bandwidth breached">
          {breaches.map(describeBreach).join(' ')}
        </Alert>
      )}
      <Headlines
        items={[
          { label: 'Total value', value: <Figure value={total} unit={currency} compact />, note: book },
          {
            label: 'Within bandwidth',
            value: wasSent(classes) ? `${within.length} of ${formatNumber(lengthOf(classes))}` : null,
            note: 'Asset classes',
          },
          {
            label: 'In foreign currency',
            value: <Figure value={foreign.value} unit="percent" />,
            note: foreign.isIncomplete ? 'Of the total value; incomplete' : 'Of the total value',
          },
          { label: 'Unsettled trades', value: <Figure value={lengthOf(unsettledTrades)} />, note: 'At the month-end' },
        ]}
      />
      <Grid minColumn={420} gap={5}>
        <Card title="Weights">
          <DonutChart
            label="Weight by asset class"
            categoryHeading="Asset class"
            valueHeading="Weight"
            slices={classes.map(({ assetClass, weight }) => ({ label: assetClass, value: weight }))}
            format={formatPercent}
            centre={{ label: 'Total', text: roughly(currency)(total) }}
          />
        </Card>
        <Card title="Against the policy">
          <BarChart
            label="Weight and target by asset class"
            categoryHeading="Asset class"
            categories={classes.map((row) => row.assetClass)}
            series={[
              { name: 'Weight', values: classes.map((row) => row.weight) },
              { name: 'Target', values: classes.map((row) => row.target), colour: 'var(--line-strong)' },
            ]}
            format={formatPercent}
            formatAxis={wholePercent}
            height={230}
          />
        </Card>
      </Grid>
    </>
  )
}

export function AssetMixPage({ widget }: { widget: keyof typeof BOOKS }): ReactNode {
  const { endpoint, name, rule } = BOOKS[widget]
  const [{ month, assetClass }, update] = useUrlState(view)
  const query = useFilteredApi(endpoint, { query: { clientId: useAccount().id, month } })
  const history = query.data?.report?.history
  const holdings = useRef<HTMLDivElement>(null)
  const drillDown = (assetClass: string): void => {
    update({ assetClass })
    holdings.current?.focus({ preventScroll: true })
    holdings.current?.scrollIntoView()
  }
  return (
    <ReportPage
      widget={widget}
      book={name}
      query={query}
      nothing={NOTHING.ledger}
      reading={`${rule} The target is the weight in your investment policy, and the bandwidth is how far a class may drift from it. Swaps count at their market value, which can be negative. Choose a class to see its holdings.`}
      controls={
        <>
          <MonthSelect
            label="Month-end"
            history={history}
            value={month ?? history?.to}
            onChange={(month) => update({ month })}
          />
          {month && (
            <Button variant="quiet" onPress={() => update({ month: undefined })}>
              Show the latest
            </Button>
          )}
        </>
      }
    >
      {(mix) => (
        <>
          <Overview mix={mix} book={name} />
          <AllocationTable mix={mix} onDrillDown={drillDown} />
          {mix.unsettledTrades.length > 0 && <UnsettledTable mix={mix} />}
          <div ref={holdings} tabIndex={-1} className={styles.holdings}>
            <HoldingsTable mix={mix} assetClass={assetClass} onFilter={(assetClass) => update({ assetClass })} />
          </div>
        </>
      )}
    </ReportPage>
  )
}
