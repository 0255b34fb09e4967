import clsx from 'clsx'
import { Columns3 } from 'lucide-react'
import type { ReactNode } from 'react'
import { useLocation, useSearchParams } from 'react-router-dom'
import { useAccount } from '~portal/domain/accounts/account'
import { Button, ButtonLink } from '~portal/ui/Button'
import { Stack } from '~portal/ui/Layout'
import { Page } from '~portal/ui/Page'
import { Tabs } from '~portal/ui/Tabs'
import { MAX_COMPARED, useComparisonSelection } from '../compare/selection'
import type { FromList } from '../compare/use-way-back'
import styles from '../Funds.module.css'
import { compareLink, LIST_TITLES, type ListName, LISTS } from '../variants'
import { useWatchlist } from '../watchlist/use-watchlist'
import { WatchlistFailure } from '../watchlist/WatchButton'
import { AllFunds } from './AllFunds'
import { readSort, useListSort } from './list-sort'
import { MyFunds } from './MyFunds'
import { MyWatchlist } from './MyWatchlist'

const TABS = LISTS.map((value) => ({ value, label: LIST_TITLES[value] }))
const PANELS = { 'my-funds': MyFunds, 'all-funds': AllFunds, watchlist: MyWatchlist }

export default function FundsPage(): ReactNode {
  const [params, setParams] = useSearchParams()
  const tab = LISTS.find((list) => list === params.get('tab')) ?? 'my-funds'
  const [sort, onSort] = useListSort(tab)
  const watchlist = useWatchlist(tab === 'watchlist' ? sort : readSort('watchlist'))
  const { isins, clear } = useComparisonSelection()
  const comparison = compareLink(useAccount().id, isins)
  const fromList: FromList = { listSearch: useLocation().search }
  const Panel = PANELS[tab]

  // Search, sort and page belong to the list that is left. The funds to compare may come from any list.
  const open = (list: ListName): void =>
    setParams(
      { ...(list !== 'my-funds' && { tab: list }), ...(isins.length > 0 && { funds: isins.join(',') }) },
      { replace: true, preventScrollReset: true },
    )

  return (
    <Page
      title="Funds"
      description="Follow your own funds, or explore our whole range."
      actions={
        <ButtonLink to={comparison} state={fromList} icon={Columns3}>
          Compare funds
        </ButtonLink>
      }
    >
      <Tabs label="Fund lists" tabs={TABS} value={tab} onChange={open}>
        <Stack>
          {tab !== 'watchlist' && <WatchlistFailure watchlist={watchlist} />}
          <Panel sort={sort} onSort={onSort} watchlist={watchlist} />
          {isins.length > 0 && (
            <section className={clsx(styles.tray, 'screen-only')} aria-label="Funds to compare">
              <span role="status">
                {isins.length} of {MAX_COMPARED} selected
              </span>
              <Button variant="quiet" onPress={clear}>
                Clear
              </Button>
              <ButtonLink variant="primary" to={comparison} state={fromList}>
                Compare
              </ButtonLink>
            </section>
          )}
        </Stack>
      </Tabs>
    </Page>
  )
}
