import { useEffect, useEffectEvent, useRef } from 'react'
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom'
import { refresh } from '~portal/api/read-cache'
import { refusals } from '~portal/api/refusals'
import type { Query } from '~portal/api/use-api'
import type { CurrentAccount } from '~portal/domain/accounts/account'
import type { Viewer } from '~portal/domain/users/viewer'

/** Calls `onChange` when `value` goes from one thing to another, but not when it first arrives. */
function useChange(value: string | undefined, onChange: () => void): void {
  const last = useRef(value)
  const changed = useEffectEvent(onChange)
  useEffect(() => {
    if (last.current !== undefined && value !== undefined && last.current !== value) changed()
    last.current = value
  }, [value])
}

/**
 * Reads the user's accounts, role and widgets again when they come back to the tab, go to another page or are refused.
 * The page does not wait for that: the guards act on the answer when it comes.
 */
export function useCurrentAccess(viewer: Query<Viewer>, account: Query<CurrentAccount>): void {
  const idle = [viewer, account].filter(({ data, isValidating }) => data && !isValidating)
  const readAgain = (): void => {
    if (navigator.onLine && document.visibilityState === 'visible') for (const query of idle) void query.mutate()
  }

  const onSign = useEffectEvent(readAgain)
  useEffect(() => {
    const listener = (): void => onSign()
    const unsubscribe = refusals.subscribe(listener)
    window.addEventListener('focus', listener)
    document.addEventListener('visibilitychange', listener)
    return () => {
      unsubscribe()
      window.removeEventListener('focus', listener)
      document.removeEventListener('visibilitychange', listener)
    }
  }, [])

  // A redirect follows from access that has just been read.
  const isRedirect = useNavigationType() === NavigationType.Replace
  useChange(useLocation().pathname, () => isRedirect || readAgain())

  // What a page has loaded was chosen for the role of that time.
  const reloadPage = (): void => void refresh()
  useChange(account.data?.externalRole, reloadPage)
  useChange(viewer.data && [viewer.data.isAdmin, viewer.data.isStaff, viewer.data.regions].join(), reloadPage)
}
