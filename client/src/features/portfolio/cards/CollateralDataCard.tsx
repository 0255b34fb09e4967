import type { ReactNode } from 'react'
import { portfolioApi } from '~contract/portfolio'
import { Glance, Rows } from '~portal/domain/widgets/Glance'
import { countOf } from '~portal/lib/format'
import { Badge } from '~portal/ui/Badge'
import { marginCallsOf } from '~portal/domain/portfolio/calls'
import { NOTHING, roughly } from '../wording'
import { LoadedReport } from './LoadedReport'

export default function CollateralDataCard(): ReactNode {
  return (
    <LoadedReport endpoint={portfolioApi.getCollateral} nothing={NOTHING.collateral}>
      {({ asOf, currency, total, counterparties }) => {
        const calls = marginCallsOf(counterparties).count
        const format = roughly(currency)
        const badge = calls !== null && (
          <Badge tone={calls > 0 ? 'negative' : 'positive'}>
            {calls > 0 ? countOf(calls, 'margin call') : 'No margin calls'}
          </Badge>
        )
        return (
          <Glance figure={format(total.collateral)} caption="Posted, after haircuts" asOf={asOf} badge={badge}>
            <Rows
              rows={[
                ['Net exposure', format(total.exposure)],
                ['Required', format(total.required)],
                ['To deliver', format(total.call)],
              ]}
            />
          </Glance>
        )
      }}
    </LoadedReport>
  )
}
