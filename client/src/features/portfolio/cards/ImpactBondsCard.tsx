import type { ReactNode } from 'react'
import { portfolioApi } from '../../../../contract/portfolio'
import { useAccount } from '../../../domain/accounts/account'
import { useApi } from '../../../api/use-api'
import { formatNumber, formatPercent } from '../../../lib/format'
import { Badge } from '../../../ui/Badge'
import { BarList } from '../../../ui/charts/BarList'
import { NOTHING, wholePercent } from '../wording'
import { Glance, LoadedReport } from './glance'

export default function ImpactBondsCard(): ReactNode {
  const query = useApi(portfolioApi.getImpactBonds, { query: { clientId: useAccount().id } })
  return (
    <LoadedReport query={query} nothing={NOTHING.impact}>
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
