import type { ReactNode } from 'react'
import { portfolioApi } from '~contract/portfolio'
import { Glance } from '~portal/domain/widgets/Glance'
import { Badge } from '~portal/ui/Badge'
import { BarList } from '~portal/ui/charts/BarList'
import { formatMultiple, NOTHING, roughly } from '../wording'
import { LoadedReport } from './LoadedReport'

export default function AltCreditCard(): ReactNode {
  return (
    <LoadedReport endpoint={portfolioApi.getAlternativeCredit} nothing={NOTHING.credit}>
      {({ asOf, currency, total }) => (
        <Glance
          figure={roughly(currency)(total.value)}
          caption="Value"
          asOf={asOf}
          badge={<Badge>TVPI {formatMultiple(total.tvpi)}</Badge>}
        >
          <BarList
            label="Commitments and cash flows"
            items={[
              { label: 'Committed', value: total.commitment },
              { label: 'Paid in', value: total.paidIn },
              { label: 'Distributed', value: total.distributions },
            ]}
            format={roughly(currency)}
          />
        </Glance>
      )}
    </LoadedReport>
  )
}
