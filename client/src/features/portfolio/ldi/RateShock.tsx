import type { ReactNode } from 'react'
import * as z from 'zod'
import { type Hedge, MAX_SHOCK_BP, SHOCK_STEP_BP } from '~contract/portfolio/funding'
import { formatMoney, formatNumber, formatPercent } from '~portal/lib/format'
import { difference } from '~portal/lib/arithmetic'
import { useIsPrinting } from '~portal/lib/print'
import { useUrlState } from '~portal/lib/use-url-state'
import { Badge } from '~portal/ui/Badge'
import { Card } from '~portal/ui/Card'
import { LineChart } from '~portal/ui/charts/LineChart'
import { Figure, Stats } from '~portal/ui/Figure'
import { Grid, Stack } from '~portal/ui/Layout'
import { levelLines } from '../coverage/CoverageChart'
import { standingOf } from '~portal/domain/portfolio/standing'
import { wholePercent } from '../wording'
import { formatShock, ShockSlider } from './ShockSlider'

const view = z.object({
  shock: z.coerce.number().min(-MAX_SHOCK_BP).max(MAX_SHOCK_BP).multipleOf(SHOCK_STEP_BP).catch(0),
})

function Outcome({ hedge, shockBp }: { hedge: Hedge; shockBp: number }): ReactNode {
  const [now, after] = [0, shockBp].map((step) => hedge.shocks.find((row) => row.shockBp === step))
  if (!now || !after) return <p>There are no figures for this change in rates.</p>
  const { currency } = hedge
  const { tone, label } = standingOf(after.coverageRatio, hedge)
  const change = (figure: 'assets' | 'liabilities'): string =>
    shockBp === 0
      ? 'Unchanged'
      : formatMoney(difference(after[figure], now[figure]), currency, { compact: true, signed: true })
  const moved = difference(after.coverageRatio, now.coverageRatio)
  const points = formatNumber(moved && moved * 100, { decimals: 1, signed: true })
  return (
    <div role="status" aria-label="After the change">
      <Stack gap={3}>
        <Stats
          items={[
            {
              label: 'Coverage ratio',
              value: <Figure value={after.coverageRatio} unit="percent" />,
              note: shockBp === 0 ? 'Unchanged' : `${points} points`,
            },
            { label: 'Assets', value: <Figure value={after.assets} unit={currency} compact />, note: change('assets') },
            {
              label: 'Liabilities',
              value: <Figure value={after.liabilities} unit={currency} compact />,
              note: change('liabilities'),
            },
          ]}
        />
        <div>
          <Badge tone={tone}>{label}</Badge>
        </div>
      </Stack>
    </div>
  )
}

export function RateShock({ hedge }: { hedge: Hedge }): ReactNode {
  const [{ shock }, update] = useUrlState(view)
  const { shocks } = hedge
  return (
    <Card
      title="What if rates move?"
      description="All rates move by the same amount, at once. Shares, property and loans stay as they are."
    >
      <Grid minColumn={420} gap={6}>
        <Stack gap={5}>
          {useIsPrinting() ? (
            <p>Change in rates: {formatShock(shock)}</p>
          ) : (
            <ShockSlider value={shock} onChange={(shock) => update({ shock })} />
          )}
          <Outcome hedge={hedge} shockBp={shock} />
        </Stack>
        <LineChart
          label="Coverage ratio after a change in rates"
          categoryHeading="Change in rates"
          categories={shocks.map((row) => formatShock(row.shockBp))}
          anchor={shocks.findIndex((row) => row.shockBp === 0)}
          series={[
            { name: 'Coverage ratio', values: shocks.map((row) => row.coverageRatio) },
            ...levelLines(hedge, shocks),
          ]}
          format={formatPercent}
          formatAxis={wholePercent}
          height={210}
        />
      </Grid>
    </Card>
  )
}
