import { type ReactNode, useEffect } from 'react'
import { useLocation, useNavigate } from 'react-router-dom'
import { notify } from '~portal/lib/notices'
import type { Redirection } from './decide'

export function Redirect({ to, message, remark, isSamePage }: Redirection): ReactNode {
  const navigate = useNavigate()
  const { search, hash, key } = useLocation()
  const address = isSamePage ? to + search + hash : to
  useEffect(() => {
    if (message) notify.error(message)
    if (remark) notify.info(remark)
    void navigate(address, { replace: true })
  }, [navigate, address, message, remark, key])
  return null
}
