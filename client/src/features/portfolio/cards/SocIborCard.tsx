import type { ReactNode } from 'react'
import { portfolioApi } from '../../../../contract/portfolio'
import { useAccount } from '../../../domain/accounts/account'
import { useApi } from '../../../api/use-api'
import { difference } from '../../../lib/arithmetic'
import { Figure } from '../../../ui/Figure'
import { netFlowOf, resultOf } from '../statement/lines'
import { NOTHING } from '../wording'
import { Glance, LoadedReport, Rows } from './glance'

export default function SocIborCard(): ReactNode {
  const query = useApi(portfolioApi.getStatementOfChanges, { query: { clientId: useAccount().id, period: 'YTD' } })
  return (
    <LoadedReport query={query} nothing={NOTHING.ledger}>
      {({ asOf, currency, total }) => (
        <Glance
          figure={<Figure value={difference(total.closing, total.opening)} unit={currency} compact signed />}
          caption="Change, year to date"
          asOf={asOf}
        >
          <Rows
            rows={[
              ['Opening value', <Figure value={total.opening} unit={currency} decimals={0} />],
              ['Net flows', <Figure value={netFlowOf(total)} unit={currency} decimals={0} signed />],
              ['Investment result', <Figure value={resultOf(total)} unit={currency} decimals={0} signed />],
              ['Closing value', <Figure value={total.closing} unit={currency} decimals={0} />],
            ]}
          />
        </Glance>
      )}
    </LoadedReport>
  )
}
