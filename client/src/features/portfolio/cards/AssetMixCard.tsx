import type { ReactNode } from 'react'
import { portfolioApi } from '~contract/portfolio'
import { useAccount } from '~portal/domain/accounts/account'
import { useApi } from '~portal/api/use-api'
import { countOf } from '~portal/lib/format'
import { largestFirst, lengthOf } from '~portal/lib/arithmetic'
import { Badge } from '~portal/ui/Badge'
import { BarList } from '~portal/ui/charts/BarList'
import { NOTHING, roughly } from '../wording'
import { Glance, LoadedReport } from './glance'

export default function AssetMixCard(): ReactNode {
  const query = useApi(portfolioApi.getAccountingAssetMix, { query: { clientId: useAccount().id } })
  return (
    <LoadedReport query={query} nothing={NOTHING.ledger}>
      {({ asOf, currency, total, classes, unsettledTrades }) => (
        <Glance
          figure={roughly(currency)(total)}
          caption="Accounting book"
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
              .slice(0, 4)
              .map(({ assetClass, value }) => ({ label: assetClass, value }))}
            format={roughly(currency)}
            max={total ?? undefined}
          />
        </Glance>
      )}
    </LoadedReport>
  )
}
