import type { ReactNode } from 'react'
import { portfolioApi } from '~contract/portfolio'
import { isWhole } from '~shared/reading/left-out'
import { useAccount } from '~portal/domain/accounts/account'
import { useApi } from '~portal/api/use-api'
import { Glance, Rows } from '~portal/domain/widgets/Glance'
import { added } from '~portal/lib/arithmetic'
import { labelOf } from '~portal/lib/labels'
import { NOTHING, roughly, TYPE_NAMES } from '../wording'
import { LoadedReport } from './LoadedReport'

export default function TransactionsCard(): ReactNode {
  const query = useApi(portfolioApi.listTransactions, { query: { clientId: useAccount().id, maxItems: 3 } })
  return (
    <LoadedReport query={query} nothing={NOTHING.ledger}>
      {({ asOf, currency, history, months, transactions }) => {
        const latest = months.find(({ month }) => month === history?.to)
        // A month without trades has no row.
        const traded = latest ? added(latest.purchases, latest.sales) : history && isWhole(months) ? 0 : null
        const format = roughly(currency)
        return (
          <Glance figure={format(traded)} caption="Traded in the month" asOf={asOf}>
            <Rows
              rows={transactions.map(({ type, isin, name, amount }) => [
                isin && type ? `${labelOf(TYPE_NAMES, type)}: ${name}` : name,
                format(amount),
              ])}
            />
          </Glance>
        )
      }}
    </LoadedReport>
  )
}
