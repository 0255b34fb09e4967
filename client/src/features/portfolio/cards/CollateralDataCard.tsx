import type { ReactNode } from 'react'
import { portfolioApi } from '~contract/portfolio'
import { useAccount } from '~portal/domain/accounts/account'
import { useApi } from '~portal/api/use-api'
import { countOf, formatNumber } from '~portal/lib/format'
import { lengthOf } from '~portal/lib/arithmetic'
import { Badge } from '~portal/ui/Badge'
import { marginCallsOf } from '~portal/domain/portfolio/calls'
import { NOTHING, roughly } from '../wording'
import { Glance, LoadedReport, Rows } from './glance'

export default function CollateralDataCard(): ReactNode {
  const query = useApi(portfolioApi.getCollateral, { query: { clientId: useAccount().id } })
  return (
    <LoadedReport query={query} nothing={NOTHING.collateral}>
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
                ['Counterparties', formatNumber(lengthOf(counterparties))],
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
