import { type MouseEvent, type ReactNode } from 'react'
import { I18nProvider } from 'react-aria-components'
import { Outlet, ScrollRestoration } from 'react-router-dom'
import { ConsentBanner } from '../features/consent/ConsentBanner'
import { OutdatedBrowserBanner } from '../features/consent/OutdatedBrowserBanner'
import { consentSettingsAreOpen } from '../lib/consent'
import { useStore } from '../lib/store'
import { Notices } from '../ui/Notices'
import { MAIN_ID } from './layouts/PageSlot'
import { useModule } from '../lib/use-module'

const loadConsentDialog = (): Promise<typeof import('../features/consent/ConsentDialog')> =>
  import('../features/consent/ConsentDialog')

/** Following the link would add a history entry, and lose the page that a sign-in returns to. */
function skipToContent(event: MouseEvent): void {
  event.preventDefault()
  document.getElementById(MAIN_ID)?.focus()
}

export function Root(): ReactNode {
  const ConsentDialog = useModule(useStore(consentSettingsAreOpen) ? loadConsentDialog : undefined)
  return (
    <I18nProvider locale="en-GB">
      <a href={`#${MAIN_ID}`} className="skip-link screen-only" onClick={skipToContent}>
        Skip to content
      </a>
      <OutdatedBrowserBanner />
      <ConsentBanner />
      <Outlet />
      {ConsentDialog && <ConsentDialog />}
      <Notices />
      <ScrollRestoration />
    </I18nProvider>
  )
}
