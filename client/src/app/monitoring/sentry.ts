import { BrowserClient, dedupeIntegration, defaultStackParser, makeFetchTransport, Scope } from '@sentry/browser'
import { matchRoutes } from 'react-router-dom'
import type { PortalConfig } from '~contract/config'
import type { Trouble } from '~portal/api/trouble'
import { routes } from '../routes'
import { anonymousEvent } from './anonymous-event'

export interface Monitor {
  crash: (error: unknown) => void
  trouble: (trouble: Trouble) => void
}

/** A page that crashes in a loop must not use up the operator's quota. */
const MAX_REPORTS = 100

function describe(trouble: Trouble): string {
  if (trouble.kind === 'unreadable')
    return `The reply of ${trouble.endpoint} was not whole. ${trouble.fields.join('; ')}`
  if (trouble.kind === 'blocked')
    return `The browser blocked ${trouble.endpoint}, because storageOrigins lacks ${trouble.origin}`
  return `${trouble.endpoint} failed ${trouble.status ? `with status ${trouble.status}` : 'without a usable reply'}`
}

/** A client of its own, without the SDK's default integrations, which record addresses, clicks and console lines. */
export function connect({ dsn, environment }: NonNullable<PortalConfig['monitoring']>): Monitor {
  let reports = 0
  const client = new BrowserClient({
    dsn,
    environment,
    release: import.meta.env.VITE_RELEASE as string,
    transport: makeFetchTransport,
    stackParser: defaultStackParser,
    integrations: [dedupeIntegration()],
    dataCollection: { userInfo: false },
    // With a stack a message becomes an exception, whose text is removed, and Sentry takes that for the title.
    attachStacktrace: false,
    sendClientReports: false,
    beforeSend: (event) => (++reports > MAX_REPORTS ? null : anonymousEvent(event)),
  })
  client.init()

  function scope(tags: Record<string, string | number | undefined>): Scope {
    const made = new Scope()
    made.setClient(client)
    // The route's pattern, since its address names an account.
    return made.setTags({ ...tags, page: matchRoutes(routes, location.pathname)?.[0]?.route.path })
  }

  return {
    crash: (error) => void scope({ kind: 'crash' }).captureException(error),
    trouble(trouble) {
      const { kind, endpoint } = trouble
      const status = kind === 'failed' ? trouble.status : undefined
      // The hosts' answer for an account that has no process yet.
      if (endpoint === 'getOnboardingTransition' && status === 404) return
      scope({ kind, endpoint, status })
        .setFingerprint([kind, endpoint, String(status)])
        .captureMessage(describe(trouble), kind === 'unreadable' ? 'warning' : 'error')
    },
  }
}
