import type { ReactNode } from 'react'
import { portfolioApi } from '~contract/portfolio'
import { Glance, Rows } from '~portal/domain/widgets/Glance'
import { difference } from '~portal/lib/arithmetic'
import { Figure } from '~portal/ui/Figure'
import { netFlowOf, resultOf } from '../statement/lines'
import { NOTHING } from '../wording'
import { LoadedReport } from './LoadedReport'

export default function SocIborCard(): ReactNode {
  return (
    <LoadedReport endpoint={portfolioApi.getStatementOfChanges} query={{ period: 'YTD' }} nothing={NOTHING.ledger}>
      {({ asOf, currency, total }) => (
        <Glance
          figure={<Figure value={difference(total.closing, total.opening)} unit={currency} compact signed />}
          caption="Change, year to date"
          asOf={asOf}
        >
          <Rows
            rows={[
              ['Opening value', <Figure value={total.opening} unit={currency} compact />],
              ['Net flows', <Figure value={netFlowOf(total)} unit={currency} compact signed />],
              ['Investment result', <Figure value={resultOf(total)} unit={currency} compact signed />],
            ]}
          />
        </Glance>
      )}
    </LoadedReport>
  )
}
