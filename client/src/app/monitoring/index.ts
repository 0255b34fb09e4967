import type { PortalConfig } from '~contract/config'
import { onTrouble } from '~portal/api/trouble'
import type { Monitor } from './sentry'

let monitor: Promise<Monitor | undefined> | undefined

/** What happens while the SDK loads is sent when it has. */
const withMonitor = (use: (loaded: Monitor) => void): void => void monitor?.then((loaded) => loaded && use(loaded))

export function reportCrash(error: unknown): void {
  withMonitor((loaded) => loaded.crash(error))
}

export function startMonitoring(settings: NonNullable<PortalConfig['monitoring']>): void {
  // A blocked or missing SDK must not disturb the portal.
  monitor = import('./sentry').then(({ connect }) => connect(settings)).catch(() => undefined)
  onTrouble((trouble) => withMonitor((loaded) => loaded.trouble(trouble)))
  addEventListener('error', ({ error }) => {
    if (error) reportCrash(error)
  })
  addEventListener('unhandledrejection', ({ reason }) => reportCrash(reason))
}
