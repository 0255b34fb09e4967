import { Columns3, Hourglass, SearchX } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useLocation, useParams } from 'react-router-dom'
import type { FundDetails } from '~contract/funds'
import { useAccount } from '~portal/domain/accounts/account'
import { hasStatus } from '~portal/lib/errors'
import { joined } from '~portal/lib/labels'
import { ButtonLink } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Split, Stack } from '~portal/ui/Layout'
import { Page } from '~portal/ui/Page'
import { EmptyState, Loaded, shownData, Skeleton } from '~portal/ui/ViewState'
import { isTooYoung, nameOf, TOO_YOUNG } from '../fund'
import type { OpenedFrom } from '../FundName'
import { useFundDetails } from '../use-fund-details'
import { compareLink, listLink, originOf } from '../variants'
import { useWatchlist } from '../watchlist/use-watchlist'
import { WatchButton, WatchlistFailure } from '../watchlist/WatchButton'
import { DocumentsCard } from './DocumentsCard'
import { Headline, KeyFacts } from './FactCards'
import { LookthroughCard } from './LookthroughCard'
import { OpinionCard } from './OpinionCard'
import { CalendarYears, Growth, Returns, Risk } from './PerformanceCards'
import { SfdrCard } from './SfdrCard'

function Details(fund: FundDetails): ReactNode {
  return (
    <Stack gap={5}>
      <Headline {...fund} />
      <Split>
        <Stack gap={5}>
          <KeyFacts {...fund} />
          {isTooYoung(fund) ? (
            <Card title="Performance">
              <EmptyState icon={Hourglass} title={TOO_YOUNG} />
            </Card>
          ) : (
            <>
              <Growth {...fund} />
              <Returns {...fund} />
              <Risk {...fund} />
              <CalendarYears {...fund} />
            </>
          )}
          <LookthroughCard {...fund} />
        </Stack>
        <Stack gap={5}>
          <OpinionCard {...fund} />
          <SfdrCard {...fund} />
          <DocumentsCard {...fund} />
        </Stack>
      </Split>
    </Stack>
  )
}

export default function FundDetailsPage(): ReactNode {
  const clientId = useAccount().id
  const { fundIsIn, variant } = useParams()
  // Kept, because choosing a period replaces the history entry that holds it.
  const [openedFrom] = useState(useLocation().state as Partial<OpenedFrom> | null)
  const query = useFundDetails(fundIsIn)
  const watchlist = useWatchlist()
  const fund = shownData(query)
  const origin = originOf(clientId, variant)
  const back = openedFrom?.search ? { ...origin, to: origin.to.replace(/\?.*/, '') + openedFrom.search } : origin

  const actions = fund && (
    <>
      <WatchButton withText fund={fund} watchlist={watchlist} />
      <ButtonLink icon={Columns3} to={compareLink(clientId, [fund.isin])}>
        Compare
      </ButtonLink>
    </>
  )
  return (
    <Page
      title={fund ? nameOf(fund) : 'Fund details'}
      description={fund && joined([fund.isin, fund.assetClass, fund.currency])}
      back={back}
      actions={actions}
    >
      <WatchlistFailure watchlist={watchlist} />
      {hasStatus(query.error, 404) ? (
        <Card>
          <EmptyState
            icon={SearchX}
            title="We didn't find what you're looking for..."
            action={<ButtonLink to={listLink(clientId, 'all-funds')}>Browse all funds</ButtonLink>}
          >
            No fund in our range has the ISIN {fundIsIn}.
          </EmptyState>
        </Card>
      ) : (
        <Loaded query={query} skeleton={<Skeleton height={640} />}>
          {(details) => <Details {...details} />}
        </Loaded>
      )}
    </Page>
  )
}
