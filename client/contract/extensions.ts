// What the hosts are not known to have is sent to them only where `extensions` in the configuration names it.
import type { PortalConfig } from './config'
import type { Endpoint } from './endpoint'

type Request = { query?: unknown }

/**
 * The name in `extensions` that this use of a call needs or, without a request, that any use of it needs. The portfolio
 * calls need none, since a host for them says as much.
 */
export function extensionOf(endpoint: Endpoint, request?: Request): string | undefined {
  const { name, service, provenance, harmfulGuess } = endpoint
  if (provenance.path === 'extension' && service !== 'portfolio') return name
  const sent = (request?.query ?? {}) as Record<string, unknown>
  const isGuessed = !request || Object.entries(harmfulGuess?.query ?? {}).every(([key, value]) => sent[key] === value)
  return isGuessed ? harmfulGuess?.extension : undefined
}

/** The name that `extensions` lacks for this use of a call, if any. */
export function missingExtension(
  { extensions }: Pick<PortalConfig, 'extensions'>,
  endpoint: Endpoint,
  request?: Request,
): string | undefined {
  const needed = extensionOf(endpoint, request)
  return needed && !extensions.includes(needed) ? needed : undefined
}
