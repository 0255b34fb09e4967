import { type ReactNode, useEffect } from 'react'
import { useLocation, useNavigate } from 'react-router-dom'
import { rememberPage } from '~portal/api/return-page'

/** Leaves this page for one that must come first, such as signing in. The user returns here afterwards. */
export function Detour({ to }: { to: string }): ReactNode {
  const navigate = useNavigate()
  const { pathname, search, hash, key } = useLocation()
  useEffect(() => {
    rememberPage(pathname + search + hash)
    void navigate(to, { replace: true })
  }, [navigate, to, pathname, search, hash, key])
  return null
}
