import type { ReactNode } from 'react'
import { Navigate, useLocation } from 'react-router-dom'
import { useSession } from '../../api/session'
import { Loaded } from '../../ui/ViewState'
import { landing } from './landing'
import { useViewerQuery } from './use-viewer-query'

function Landing(): ReactNode {
  const deepLink = (useLocation().state as { from?: string } | null)?.from
  return <Loaded query={useViewerQuery()}>{(viewer) => <Navigate to={deepLink ?? landing(viewer)} replace />}</Loaded>
}

/** For pages that only make sense signed out. */
export function GuestGuard({ children }: { children: ReactNode }): ReactNode {
  return useSession() ? <Landing /> : children
}
