import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { fundsApi } from '../../../../contract/funds'
import { useAccount } from '../../../api/account'
import { useApi } from '../../../api/use-api'
import { countOf, formatDate } from '../../../lib/format'
import { links } from '../../../lib/links'
import { Figure } from '../../../ui/Figure'
import { Muted, Stack } from '../../../ui/Layout'
import { EmptyState, Loaded, Skeleton } from '../../../ui/ViewState'
import { DEFAULT_SORT, nameOf } from '../fund'
import styles from '../Funds.module.css'

const SHOWN = 5

export default function FundsFavoritesCard(): ReactNode {
  const clientId = useAccount().id
  const query = useApi(fundsApi.listMyFunds, { query: DEFAULT_SORT, body: { clientId } })
  return (
    <Loaded query={query} skeleton={<Skeleton height={200} />}>
      {({ data }) => {
        const best = data.toSorted((a, b) => (b.ytd ?? -1) - (a.ytd ?? -1)).slice(0, SHOWN)
        if (!best[0]) return <EmptyState title="You have no funds here yet">Open Funds to add those that you invest in.</EmptyState>
        return (
          <Stack gap={2}>
            <Muted small>
              {data.length > SHOWN ? `Best ${SHOWN} of your` : 'Your'} {countOf(data.length, 'fund')}, YTD to {formatDate(best[0].navDate)}
            </Muted>
            <ul className={styles.lines}>
              {best.map((fund) => (
                <li key={fund.isin}>
                  <Link className={styles.oneLine} title={nameOf(fund)} to={links.fund(clientId, fund.isin, 'my-funds')}>{nameOf(fund)}</Link>
                  <Figure value={fund.ytd} unit="percent" decimals={2} signed />
                </li>
              ))}
            </ul>
          </Stack>
        )
      }}
    </Loaded>
  )
}
