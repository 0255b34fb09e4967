import { standInForBlockedStorage } from '~portal/lib/browser'
import { holdOfflineLinks } from './offline-links'
import { catchStrayDrops } from './stray-drops'
import { surviveTranslation } from './translation'

/** Runs once, before anything is stored or drawn. */
export function prepareBrowser(): void {
  standInForBlockedStorage()
  surviveTranslation()
  catchStrayDrops()
  holdOfflineLinks()
  // Every call needs it, so without it an old browser would not get as far as its banner.
  if (typeof AbortSignal.timeout === 'function') return
  AbortSignal.timeout = (delayMs) => {
    const controller = new AbortController()
    setTimeout(() => controller.abort(), delayMs)
    return controller.signal
  }
}
