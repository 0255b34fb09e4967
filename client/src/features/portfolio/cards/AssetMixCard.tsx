import type { ReactNode } from 'react'
import { portfolioApi } from '~contract/portfolio'
import { Glance } from '~portal/domain/widgets/Glance'
import { countOf } from '~portal/lib/format'
import { largestFirst, lengthOf } from '~portal/lib/arithmetic'
import { Badge } from '~portal/ui/Badge'
import { BarList } from '~portal/ui/charts/BarList'
import { NOTHING, roughly } from '../wording'
import { LoadedReport } from './LoadedReport'
import { ValueChange } from './ValueChange'

export default function AssetMixCard(): ReactNode {
  return (
    <LoadedReport endpoint={portfolioApi.getAccountingAssetMix} nothing={NOTHING.ledger}>
      {(mix) => {
        const { asOf, currency, total, classes, unsettledTrades } = mix
        return (
          <Glance
            figure={roughly(currency)(total)}
            caption="Value, accounting book"
            change={<ValueChange {...mix} />}
            asOf={asOf}
            badge={
              unsettledTrades.length > 0 && (
                <Badge tone="info">{countOf(lengthOf(unsettledTrades), 'unsettled trade')}</Badge>
              )
            }
          >
            <BarList
              label="Largest asset classes"
              items={classes
                .toSorted((a, b) => largestFirst(a.value, b.value))
                .slice(0, 2)
                .map(({ assetClass, value }) => ({ label: assetClass, value }))}
              format={roughly(currency)}
              max={total ?? undefined}
            />
          </Glance>
        )
      }}
    </LoadedReport>
  )
}
