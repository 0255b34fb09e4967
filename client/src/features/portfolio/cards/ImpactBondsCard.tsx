import type { ReactNode } from 'react'
import { portfolioApi } from '~contract/portfolio'
import { Glance } from '~portal/domain/widgets/Glance'
import { formatNumber, formatPercent } from '~portal/lib/format'
import { Badge } from '~portal/ui/Badge'
import { BarList } from '~portal/ui/charts/BarList'
import { NOTHING, wholePercent } from '../wording'
import { LoadedReport } from './LoadedReport'

export default function ImpactBondsCard(): ReactNode {
  return (
    <LoadedReport endpoint={portfolioApi.getImpactBonds} nothing={NOTHING.impact}>
      {({ asOf, attributedCo2, dataCoverage, labels }) => (
        <Glance
          figure={formatNumber(attributedCo2)}
          caption="Tonnes of CO₂ avoided a year"
          asOf={asOf}
          badge={<Badge>{wholePercent(dataCoverage)} data coverage</Badge>}
        >
          <BarList
            label="Weight by label"
            items={labels.map(({ name, weight }) => ({ label: name, value: weight }))}
            format={formatPercent}
            max={1}
          />
        </Glance>
      )}
    </LoadedReport>
  )
}
