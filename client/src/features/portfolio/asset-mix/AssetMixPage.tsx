import { type ReactNode, useRef } from 'react'
import * as z from 'zod'
import { portfolioApi } from '~contract/portfolio'
import type { AssetMix } from '~contract/portfolio/asset-mix'
import { wasSent } from '~shared/reading/left-out'
import { useFilteredApi } from '~portal/api/use-filtered-api'
import { formatNumber, formatPercent } from '~portal/lib/format'
import { lengthOf, sumOf } from '~portal/lib/arithmetic'
import { useIsPrinting } from '~portal/lib/print'
import { useUrlState } from '~portal/lib/use-url-state'
import { Alert } from '~portal/ui/Alert'
import { Card } from '~portal/ui/Card'
import { BarChart } from '~portal/ui/charts/BarChart'
import { DonutChart } from '~portal/ui/charts/DonutChart'
import { Figure } from '~portal/ui/Figure'
import { Grid } from '~portal/ui/Layout'
import { useMonthEndRequest } from '../report/as-of'
import { Headlines } from '../report/Headlines'
import { ReportPage } from '../report/ReportPage'
import { describeBreach, roughly, wholePercent } from '../wording'
import { AllocationTable } from './AllocationTable'
import styles from './AssetMix.module.css'
import { breachesIn, positionOf } from '~portal/domain/portfolio/breach'
import { HoldingsTable } from './HoldingsTable'
import { totalValue } from './total-value'
import { UnsettledTable } from './UnsettledTable'

const view = z.object({ assetClass: z.string().catch('') })

const ENDPOINTS = { ASSET_MIX_IBOR: portfolioApi.getAssetMix, ASSET_MIX: portfolioApi.getAccountingAssetMix }

function Overview({ mix }: { mix: AssetMix }): ReactNode {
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
          totalValue(mix),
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

export function MixReport({ mix }: { mix: AssetMix }): ReactNode {
  const [{ assetClass }, update] = useUrlState(view)
  const holdings = useRef<HTMLDivElement>(null)
  const drillDown = (assetClass: string): void => {
    update({ assetClass })
    holdings.current?.focus({ preventScroll: true })
    holdings.current?.scrollIntoView()
  }
  return (
    <>
      <Overview mix={mix} />
      <AllocationTable mix={mix} onDrillDown={useIsPrinting() ? undefined : drillDown} />
      {mix.unsettledTrades.length > 0 && <UnsettledTable mix={mix} />}
      <div ref={holdings} tabIndex={-1} className={styles.holdings}>
        <HoldingsTable mix={mix} assetClass={assetClass} onFilter={(assetClass) => update({ assetClass })} />
      </div>
    </>
  )
}

export function AssetMixPage({ widget }: { widget: keyof typeof ENDPOINTS }): ReactNode {
  const query = useFilteredApi(ENDPOINTS[widget], useMonthEndRequest())
  return (
    <ReportPage widget={widget} query={query}>
      {(mix) => <MixReport mix={mix} />}
    </ReportPage>
  )
}
