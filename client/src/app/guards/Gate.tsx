import { type ReactNode, useEffect } from 'react'
import { useSession } from '~portal/api/session'
import { Detour } from '~portal/domain/users/Detour'
import { getConfig } from '~portal/lib/config'
import { links } from '~portal/lib/links'
import { reloadOnce, useModule } from '~portal/lib/use-module'
import { CrashPage } from '../layouts/CrashPage'
import { LoginLayout } from '../layouts/LoginLayout'
import { PageSlot } from '../layouts/PageSlot'
import { Splash } from '../layouts/Splash'
import { isOpen, type PortalRoute } from '../routes/route'

const loadSignedIn = (): Promise<typeof import('./SignedIn')> => import('./SignedIn')

/** Every route renders this one component, so that the shell stays in place from page to page. */
export function Gate({ route }: { route: PortalRoute }): ReactNode {
  const current = useSession()
  const shell = useModule(current ? loadSignedIn : undefined)
  const SignedIn = shell.data
  const mayOpen = current ? route.guard.kind !== 'guest' : isOpen(route.guard)
  const page = useModule(mayOpen ? route.page : undefined)
  // No form is open where a whole page is missing, so a reload loses nothing.
  const failure = shell.error ?? page.error
  useEffect(() => {
    if (failure) void reloadOnce()
  }, [failure])
  const title = <title>{`${current && !mayOpen ? 'Signing in' : route.title} | ${getConfig().productName}`}</title>

  if (shell.error) return <CrashPage error={shell.error} showDetails />
  if (current) {
    return (
      <>
        {title}
        {/* Each identity gets a fresh cache and fresh components, so nothing of the previous user can show. */}
        {SignedIn ? <SignedIn key={current.claims.sub} {...{ route, page, current }} /> : <Splash />}
      </>
    )
  }
  if (!mayOpen) return <Detour to={links.login} />
  return (
    <LoginLayout reading={route.reading}>
      {title}
      <PageSlot page={page} />
    </LoginLayout>
  )
}
