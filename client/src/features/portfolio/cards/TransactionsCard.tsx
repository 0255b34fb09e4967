import type { ReactNode } from 'react'
import { portfolioApi } from '~contract/portfolio'
import { isWhole } from '~shared/reading/left-out'
import { Glance, Rows } from '~portal/domain/widgets/Glance'
import { added } from '~portal/lib/arithmetic'
import { labelOf } from '~portal/lib/labels'
import { NOTHING, roughly, TYPE_NAMES } from '../wording'
import { LoadedReport } from './LoadedReport'

export default function TransactionsCard(): ReactNode {
  return (
    <LoadedReport endpoint={portfolioApi.listTransactions} query={{ maxItems: 3 }} nothing={NOTHING.ledger}>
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
