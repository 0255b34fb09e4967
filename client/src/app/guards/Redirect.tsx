import { type ReactNode, useEffect } from 'react'
import { useLocation, useNavigate } from 'react-router-dom'
import { notify } from '../../lib/notices'
import type { Redirection } from './decide'

/** `from` is the page to return to once the user has signed in or replaced their password. */
export function Redirect({ to, message, isSamePage, from }: Redirection & { from?: string }): ReactNode {
  const navigate = useNavigate()
  const { search, hash, key } = useLocation()
  const address = isSamePage ? to + search + hash : to
  useEffect(() => {
    if (message) notify.error(message)
    void navigate(address, { replace: true, state: from ? { from } : undefined })
  }, [navigate, address, message, from, key])
  return null
}
