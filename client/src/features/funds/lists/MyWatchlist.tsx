import { Star } from 'lucide-react'
import { type ReactNode, useRef } from 'react'
import type { Fund } from '~contract/funds'
import { useAccount } from '~portal/domain/accounts/account'
import { ButtonLink } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { ExportMenu } from '~portal/ui/table/ExportMenu'
import { EmptyState, Loaded, shownData, Skeleton } from '~portal/ui/ViewState'
import { AsOf } from '../AsOf'
import { FUND_EXPORT } from '../columns'
import styles from '../Funds.module.css'
import { listLink } from '../variants'
import { FundTable, type ListProps } from './FundTable'

export function MyWatchlist({ watchlist, ...props }: ListProps): ReactNode {
  const allFunds = listLink(useAccount().id, 'all-funds')
  const frame = useRef<HTMLDivElement>(null)
  const shown = shownData(watchlist) ?? []

  const toggle = (fund: Fund): void => {
    // The row is about to go, and the keyboard's place with it.
    frame.current?.focus({ preventScroll: true })
    watchlist.toggle(fund)
  }

  const empty = (
    <EmptyState
      icon={Star}
      title="Your watchlist is empty"
      action={<ButtonLink to={allFunds}>Browse all funds</ButtonLink>}
    >
      Press the star beside a fund to follow it here.
    </EmptyState>
  )
  return (
    <Card
      flush
      title="My watchlist"
      description={<AsOf funds={shown} />}
      actions={shown.length > 0 && <ExportMenu name="My watchlist" columns={FUND_EXPORT} rows={shown} />}
    >
      <div ref={frame} tabIndex={-1} className={styles.focusTarget}>
        <Loaded query={watchlist} skeleton={<Skeleton inset height={240} />}>
          {(funds) => (
            <FundTable {...props} list="watchlist" funds={funds} watchlist={{ ...watchlist, toggle }} empty={empty} />
          )}
        </Loaded>
      </div>
    </Card>
  )
}
