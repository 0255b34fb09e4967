import { type ComponentType, type ReactNode, useEffect } from 'react'
import { useLocation, useParams } from 'react-router-dom'
import { SWRConfig, type SWRConfiguration } from 'swr'
import { useRefreshableCache } from '~portal/api/read-cache'
import { localToday } from '~portal/api/server-day'
import { AccountContext } from '~portal/domain/accounts/account'
import { lastAccountId } from '~portal/domain/accounts/last-account'
import { passwordHasExpired } from '~portal/api/password-age'
import { forgetPage, returnPageOf } from '~portal/api/return-page'
import type { Session } from '~portal/api/session'
import { Detour } from '~portal/domain/users/Detour'
import { ViewerContext } from '~portal/domain/users/viewer'
import { WidgetTableContext } from '~portal/domain/widgets/widget-table'
import { IdleWarning } from '~portal/features/auth/IdleWarning'
import { getConfig } from '~portal/lib/config'
import { hasStatus } from '~portal/lib/errors'
import { notify } from '~portal/lib/notices'
import { LeaveWarning } from '~portal/ui/form/LeaveWarning'
import { Masthead } from '~portal/ui/Masthead'
import { Page } from '~portal/ui/Page'
import { Questions } from '~portal/ui/Questions'
import { ScopeContext } from '~portal/ui/Scoped'
import { type Loadable, Loaded } from '~portal/ui/ViewState'
import { LoginLayout } from '../layouts/LoginLayout'
import { PageSlot } from '../layouts/PageSlot'
import { Splash } from '../layouts/Splash'
import { Unavailable } from '../layouts/Unavailable'
import { isOpen, type PortalRoute } from '../routes/route'
import { Shell } from '../shell/Shell'
import { WIDGET_TABLE } from '../widgets'
import { accountToLoad, decide, pageAccountId, type Visit } from './decide'
import { safeDeepLink } from './landing'
import { Redirect } from './Redirect'
import { useAccountQuery } from './use-account-query'
import { useCurrentAccess } from './use-current-access'
import { useViewerQuery } from './use-viewer-query'

const SWR_OPTIONS: SWRConfiguration = {
  provider: () => new Map(),
  revalidateOnFocus: false,
  shouldRetryOnError: false,
}

interface SignedInProps {
  route: PortalRoute
  page: Loadable<ComponentType>
  current: Session
}

function Guarded({ route, page, current }: SignedInProps): ReactNode {
  useRefreshableCache()
  const location = useLocation()
  const { clientId } = useParams()
  const { kind } = route.guard
  const passwordExpired = passwordHasExpired(current)
  const usesShell = !passwordExpired && (kind !== 'public' || route.reading === true)
  const viewerQuery = useViewerQuery(usesShell)
  const viewer = viewerQuery.data
  const deepLink = safeDeepLink(returnPageOf(current.claims.sub))
  const { isSwitch } = (location.state ?? {}) as Pick<Visit, 'isSwitch'>
  const visit: Visit = { route, clientId, passwordExpired, deepLink, viewer, isSwitch, lastAccountId: lastAccountId() }
  const accountQuery = useAccountQuery(usesShell ? accountToLoad(visit) : undefined)
  useCurrentAccess(viewerQuery, accountQuery)
  const isRefused = hasStatus(accountQuery.error, 401)
  const account = isRefused ? undefined : accountQuery.data
  const decision = decide(visit, isRefused ? 'refused' : account)

  // The page can do without the account, or has an older copy, so it stays and a notice tells of the failure.
  const minorFailure = decision === 'show' && !isRefused ? accountQuery.error : undefined
  useEffect(() => {
    if (minorFailure) notify.failure(minorFailure)
  }, [minorFailure])

  const hasArrived =
    !passwordExpired && (!isOpen(route.guard) || deepLink === location.pathname + location.search + location.hash)
  useEffect(() => {
    if (hasArrived) forgetPage()
  }, [hasArrived])

  const isDetour = passwordExpired && kind !== 'guest'
  const redirect = typeof decision === 'object' && (isDetour ? <Detour to={decision.to} /> : <Redirect {...decision} />)
  if (decision === 'show' && (!usesShell || (!viewer && viewerQuery.error))) {
    return (
      <LoginLayout reading={route.reading}>
        <PageSlot page={page} />
      </LoginLayout>
    )
  }
  if (!viewer || !usesShell) return redirect || (viewerQuery.error ? <Unavailable query={viewerQuery} /> : <Splash />)

  const pageAccount = (pageAccountId(visit) && account) || null
  const failure = decision === 'wait' && accountQuery.error && (
    <Page title={kind === 'guest' ? 'Your account' : route.title}>
      <Loaded query={accountQuery}>{() => null}</Loaded>
    </Page>
  )
  return (
    <ViewerContext value={viewer}>
      <Shell account={account} isAccountLoading={accountQuery.isLoading} hasPageCode={Boolean(page.data)}>
        <AccountContext value={pageAccount}>
          {redirect}
          <ScopeContext value={{ account: pageAccount ?? undefined, madeOn: localToday() }}>
            <Masthead />
            {/* A page starts afresh for each account. */}
            {failure || <PageSlot key={pageAccountId(visit)} page={decision === 'show' ? page : undefined} />}
          </ScopeContext>
        </AccountContext>
      </Shell>
    </ViewerContext>
  )
}

export default function SignedIn(props: SignedInProps): ReactNode {
  const { idleLimitMinutes } = getConfig()
  return (
    <SWRConfig value={SWR_OPTIONS}>
      <WidgetTableContext value={WIDGET_TABLE}>
        <Guarded {...props} />
        <LeaveWarning />
        <Questions />
        {idleLimitMinutes > 0 && <IdleWarning limitMinutes={idleLimitMinutes} />}
      </WidgetTableContext>
    </SWRConfig>
  )
}
