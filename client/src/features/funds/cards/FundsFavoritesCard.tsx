import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { type Fund, fundsApi } from '~contract/funds'
import { useAccount } from '~portal/domain/accounts/account'
import { useApi } from '~portal/api/use-api'
import { CARD_SKELETON, Glance } from '~portal/domain/widgets/Glance'
import { lengthOf } from '~portal/lib/arithmetic'
import { countOf, formatDate } from '~portal/lib/format'
import { links } from '~portal/lib/links'
import { Figure } from '~portal/ui/Figure'
import { Muted } from '~portal/ui/Layout'
import { EmptyState, Loaded } from '~portal/ui/ViewState'
import { DEFAULT_SORT, nameOf } from '../fund'
import styles from '../Funds.module.css'

const [HIGHEST, LOWEST] = [2, 1]
const SHOWN = HIGHEST + LOWEST

/** Both ends of the ranking, since the best alone would flatter. */
function extremes(funds: Fund[]): Fund[] {
  const ranked = funds.toSorted((a, b) => (b.ytd ?? -1) - (a.ytd ?? -1))
  const measured = ranked.filter(({ ytd }) => ytd !== null)
  return measured.length > SHOWN ? [...measured.slice(0, HIGHEST), ...measured.slice(-LOWEST)] : ranked.slice(0, SHOWN)
}

export default function FundsFavoritesCard(): ReactNode {
  const clientId = useAccount().id
  const query = useApi(fundsApi.listMyFunds, { query: DEFAULT_SORT, body: { clientId } })
  return (
    <Loaded query={query} skeleton={CARD_SKELETON}>
      {({ data }) => {
        const shown = extremes(data)
        if (!shown[0])
          return <EmptyState title="You have no funds here yet">Open Funds to add those that you invest in.</EmptyState>
        return (
          <Glance figure={countOf(lengthOf(data), 'fund')} caption="In My funds">
            <Muted small>
              {data.length > SHOWN && 'Best and worst, '}YTD
              {shown[0].navDate && ` to ${formatDate(shown[0].navDate)}`}
            </Muted>
            <ul className={styles.lines}>
              {shown.map((fund) => (
                <li key={fund.isin}>
                  <Link
                    className={styles.oneLine}
                    title={nameOf(fund)}
                    to={links.fund(clientId, fund.isin, 'my-funds')}
                  >
                    {nameOf(fund)}
                  </Link>
                  <Figure value={fund.ytd} unit="percent" decimals={2} signed />
                </li>
              ))}
            </ul>
          </Glance>
        )
      }}
    </Loaded>
  )
}
