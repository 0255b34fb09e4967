import { type ReactNode, Suspense } from 'react'
import { I18nProvider } from 'react-aria-components'
import { Outlet, ScrollRestoration } from 'react-router-dom'
import { SWRConfig, type SWRConfiguration } from 'swr'
import { useSession } from '../api/session'
import { Notices } from '../ui/Notices'

const SWR_OPTIONS: SWRConfiguration = { provider: () => new Map(), revalidateOnFocus: false, shouldRetryOnError: false }

export function Root(): ReactNode {
  const userId = useSession()?.claims.sub
  return (
    <I18nProvider locale="en-GB">
      {/* Each identity gets a fresh cache and fresh components, so nothing of the previous user can show. */}
      <SWRConfig key={userId} value={SWR_OPTIONS}>
        <Suspense>
          <Outlet />
        </Suspense>
      </SWRConfig>
      <Notices />
      <ScrollRestoration />
    </I18nProvider>
  )
}
