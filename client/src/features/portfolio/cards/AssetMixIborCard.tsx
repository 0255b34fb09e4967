import type { ReactNode } from 'react'
import { portfolioApi } from '~contract/portfolio'
import { Glance } from '~portal/domain/widgets/Glance'
import { countOf, formatPercent } from '~portal/lib/format'
import { largestFirst } from '~portal/lib/arithmetic'
import { Badge } from '~portal/ui/Badge'
import { BarList } from '~portal/ui/charts/BarList'
import { breachesIn } from '~portal/domain/portfolio/breach'
import { NOTHING, roughly } from '../wording'
import { LoadedReport } from './LoadedReport'
import { ValueChange } from './ValueChange'

export default function AssetMixIborCard(): ReactNode {
  return (
    <LoadedReport endpoint={portfolioApi.getAssetMix} nothing={NOTHING.ledger}>
      {(mix) => {
        const { asOf, currency, total, classes } = mix
        const breaches = breachesIn(classes).length
        const badge = breaches > 0 && (
          <Badge tone="negative">{countOf(breaches, 'bandwidth breach', 'bandwidth breaches')}</Badge>
        )
        const largest = classes.toSorted((a, b) => largestFirst(a.weight, b.weight)).slice(0, 3)
        return (
          <Glance
            figure={roughly(currency)(total)}
            caption="Value, investment book"
            change={<ValueChange {...mix} />}
            asOf={asOf}
            badge={badge}
          >
            <BarList
              label="Largest asset classes"
              items={largest.map(({ assetClass, weight, breach }) => ({
                label: breach ? `${assetClass}, ${breach} bandwidth` : assetClass,
                value: weight,
                colour: breach ? 'var(--negative)' : undefined,
              }))}
              format={formatPercent}
              max={1}
            />
          </Glance>
        )
      }}
    </LoadedReport>
  )
}
