import type { ReactNode } from 'react'
import { portfolioApi } from '../../../../contract/portfolio'
import { useAccount } from '../../../domain/accounts/account'
import { useApi } from '../../../api/use-api'
import { NOTHING, roughly, TYPE_NAMES } from '../wording'
import { Glance, LoadedReport, Rows } from './glance'

export default function TransactionsCard(): ReactNode {
  const query = useApi(portfolioApi.listTransactions, { query: { clientId: useAccount().id, maxItems: 4 } })
  return (
    <LoadedReport query={query} nothing={NOTHING.ledger}>
      {({ asOf, currency, history, months, transactions }) => {
        const { purchases = 0, sales = 0 } = months.find(({ month }) => month === history.to) ?? {}
        const format = roughly(currency)
        return (
          <Glance figure={format(purchases + sales)} caption="Traded in the month" asOf={asOf}>
            <Rows
              rows={transactions.map(({ type, isin, name, amount }) => [
                isin ? `${TYPE_NAMES[type]}: ${name}` : name,
                format(amount),
              ])}
            />
          </Glance>
        )
      }}
    </LoadedReport>
  )
}
