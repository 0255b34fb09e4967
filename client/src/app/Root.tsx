import { type MouseEvent, type ReactNode } from 'react'
import { I18nProvider } from 'react-aria-components'
import { Outlet, ScrollRestoration } from 'react-router-dom'
import { ConsentBanner } from '~portal/features/consent/ConsentBanner'
import { BrowserBanners } from '~portal/features/consent/BrowserBanners'
import { consentSettingsAreOpen } from '~portal/lib/consent'
import { useStore } from '~portal/lib/store'
import { lazyDialog } from '~portal/ui/lazy'
import { Notices } from '~portal/ui/Notices'
import { MAIN_ID } from './layouts/PageSlot'

const ConsentDialog = lazyDialog(() => import('~portal/features/consent/ConsentDialog'))

/** Following the link would add a history entry, and lose the page that a sign-in returns to. */
function skipToContent(event: MouseEvent): void {
  event.preventDefault()
  document.getElementById(MAIN_ID)?.focus()
}

export function Root(): ReactNode {
  const isChoosingConsent = useStore(consentSettingsAreOpen)
  return (
    <I18nProvider locale="en-GB">
      <a href={`#${MAIN_ID}`} className="skip-link screen-only" onClick={skipToContent}>
        Skip to content
      </a>
      <BrowserBanners />
      <ConsentBanner />
      <Outlet />
      {isChoosingConsent && <ConsentDialog onClose={() => consentSettingsAreOpen.set(false)} />}
      <Notices />
      <ScrollRestoration />
    </I18nProvider>
  )
}
