import { Fragment, type ReactNode, use, useEffect } from 'react'
import { Navigate } from 'react-router-dom'
import { AccountContext } from '../../api/account'
import { useViewer, type Viewer } from '../../api/viewer'
import { links } from '../../lib/links'
import { MESSAGES } from '../../lib/messages'
import { notify } from '../../lib/notices'
import type { Guard } from '../routes/route'
import { accountsLanding } from './landing'

export function Refusal({ message, to }: { message: string; to: string }): ReactNode {
  useEffect(() => void notify.error(message), [message])
  return <Navigate to={to} replace />
}

function hasRole(viewer: Viewer, guard: Guard): boolean {
  if (guard.kind === 'admin') return viewer.isAdmin
  if (guard.kind === 'contributor') return viewer.isContributor
  return guard.kind !== 'staff' || viewer.isStaff || (guard.dealCaptain === true && viewer.isInternal)
}

/** A convenience for the user: the servers enforce all of this themselves. */
export function PageGuard({ guard, children }: { guard: Guard; children: ReactNode }): ReactNode {
  const viewer = useViewer()
  const account = use(AccountContext)
  if (!hasRole(viewer, guard)) return <Refusal message={MESSAGES.unauthorised} to={accountsLanding(viewer)} />
  if (guard.kind === 'client' && guard.widgets?.every((code) => !account?.widgets[code])) {
    const message = account?.externalRole === 'Financial' ? MESSAGES.unauthorisedRole : MESSAGES.unauthorised
    return <Refusal message={message} to={links.selectClient} />
  }
  // A page starts afresh for each account.
  return <Fragment key={account?.id}>{children}</Fragment>
}
