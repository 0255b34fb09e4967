import type { PortalConfig } from './config'
import type { Endpoint } from './endpoint'

export interface UrlParts {
  params?: unknown
  query?: unknown
}

type Values = Record<string, string | number | boolean | undefined>

/** Undefined when the endpoint's service has no host in this configuration. */
export function endpointUrl(config: PortalConfig, endpoint: Endpoint, parts: UrlParts): string | undefined {
  const host = endpoint.service === 'portfolio' ? config.portfolioHost : config.apiHost
  if (!host) return undefined
  const { params = {}, query = {} } = parts as { params?: Values; query?: Values }
  const template = config.pathOverrides[endpoint.name] ?? endpoint.path
  const path = template.replace(/\{(\w+)\}/g, (_match, name: string) => encodeURIComponent(String(params[name])))
  const search = Object.entries(query)
    .filter(([, value]) => value !== undefined && value !== '')
    .map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`)
    .join('&')
  return `${host}${path}${search && `?${search}`}`
}
