import type { ReactNode } from 'react'
import { portfolioApi } from '~contract/portfolio'
import { Glance } from '~portal/domain/widgets/Glance'
import { formatPercent } from '~portal/lib/format'
import { BarList } from '~portal/ui/charts/BarList'
import { NOTHING } from '../wording'
import { LoadedReport } from './LoadedReport'

const SHOWN: Record<number, string | undefined> = {
  [-100]: 'Coverage, rates −1 pt',
  0: 'Coverage, same rates',
  100: 'Coverage, rates +1 pt',
}

export default function LdiToolCard(): ReactNode {
  return (
    <LoadedReport endpoint={portfolioApi.getLiabilityHedge} nothing={NOTHING.liabilities}>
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
