import type { ReactNode } from 'react'
import { portfolioApi } from '~contract/portfolio'
import { useAccount } from '~portal/domain/accounts/account'
import { useApi } from '~portal/api/use-api'
import { formatPercent } from '~portal/lib/format'
import { BarList } from '~portal/ui/charts/BarList'
import { NOTHING } from '../wording'
import { Glance, LoadedReport } from './glance'

const SHOWN: Record<number, string | undefined> = {
  [-100]: 'Coverage if rates fall 1 point',
  0: 'Coverage at unchanged rates',
  100: 'Coverage if rates rise 1 point',
}

export default function LdiToolCard(): ReactNode {
  const query = useApi(portfolioApi.getLiabilityHedge, { query: { clientId: useAccount().id } })
  return (
    <LoadedReport query={query} nothing={NOTHING.liabilities}>
      {({ asOf, hedgeRatio, shocks }) => (
        <Glance figure={formatPercent(hedgeRatio)} caption="Hedge ratio" asOf={asOf}>
          <BarList
            label="Coverage ratio after a change in rates"
            items={shocks.flatMap(({ shockBp, coverageRatio }) =>
              SHOWN[shockBp] ? { label: SHOWN[shockBp], value: coverageRatio } : [],
            )}
            format={formatPercent}
            baseline={1}
          />
        </Glance>
      )}
    </LoadedReport>
  )
}
