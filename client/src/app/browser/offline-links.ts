import { matchRoutes } from 'react-router-dom'
import { notify } from '~portal/lib/notices'
import { isLoaded, OFFLINE } from '~portal/lib/use-module'
import { routes } from '../routes'

/** Offline, a page that has not been opened before cannot be. Following its link would only lose the open one. */
export function holdOfflineLinks(): void {
  const hold = (event: MouseEvent): void => {
    const link = event.target instanceof Element && event.target.closest('a')
    if (navigator.onLine || !link || link.origin !== location.origin) return
    const page = matchRoutes(routes, link.pathname)?.[0]?.route.page
    if (!page || isLoaded(page)) return
    event.preventDefault()
    notify.error(OFFLINE)
  }
  window.addEventListener('click', hold, { capture: true })
}
