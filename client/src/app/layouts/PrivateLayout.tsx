import type { ReactNode } from 'react'
import { Navigate, Outlet, useLocation, useMatches, useParams } from 'react-router-dom'
import { AccountContext } from '../../api/account'
import { useSession } from '../../api/session'
import { ViewerContext } from '../../api/viewer'
import { hasStatus } from '../../lib/errors'
import { links } from '../../lib/links'
import { MESSAGES } from '../../lib/messages'
import { Loaded, Skeleton } from '../../ui/ViewState'
import { Refusal } from '../guards/PageGuard'
import { useAccountQuery } from '../guards/use-account-query'
import { useViewerQuery } from '../guards/use-viewer-query'
import type { Guard } from '../routes/route'
import { Shell } from './Shell'

function SignedIn(): ReactNode {
  const guard = useMatches().at(-1)?.handle as Guard | undefined
  const { clientId } = useParams()
  const accountId = guard?.kind === 'client' ? clientId : undefined
  const viewerQuery = useViewerQuery()
  const accountQuery = useAccountQuery(accountId)

  if (hasStatus(accountQuery.error, 401) && !accountQuery.isValidating) {
    return <Refusal message={MESSAGES.unauthorised} to={links.selectClient} />
  }
  return (
    <Loaded query={viewerQuery} skeleton={<Skeleton inset height={480} />}>
      {(viewer) => (
        <ViewerContext value={viewer}>
          <AccountContext value={accountQuery.data ?? null}>
            <Shell>
              {accountId ? (
                <Loaded query={accountQuery} skeleton={<Skeleton height={480} />}>
                  {() => <Outlet />}
                </Loaded>
              ) : (
                <Outlet />
              )}
            </Shell>
          </AccountContext>
        </ViewerContext>
      )}
    </Loaded>
  )
}

export default function PrivateLayout(): ReactNode {
  const { pathname, search, hash } = useLocation()
  return useSession() ? <SignedIn /> : <Navigate to={links.login} state={{ from: pathname + search + hash }} replace />
}
