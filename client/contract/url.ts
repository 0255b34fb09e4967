import { type PortalConfig, serviceHost } from './config'
import type { Endpoint, RequestPart } from './endpoint'
import { missingExtension } from './extensions'
import { toWire } from './wire'

export type RequestParts = Partial<Record<RequestPart, unknown>>

type Values = Record<string, string | number | boolean | undefined>

/** One part of a request as it travels. */
export function sentPart(config: PortalConfig, endpoint: Endpoint, parts: RequestParts, part: RequestPart): unknown {
  const schema = endpoint[part]
  return schema ? toWire(schema, parts[part], config.widgetCodes) : parts[part]
}

/** Undefined when this configuration has no host for the call, or lacks the extension that it needs. */
export function endpointUrl(config: PortalConfig, endpoint: Endpoint, parts: RequestParts): string | undefined {
  const host = serviceHost(config, endpoint.service)
  if (!host || missingExtension(config, endpoint, parts)) return undefined
  const params = (sentPart(config, endpoint, parts, 'params') ?? {}) as Values
  const query = (sentPart(config, endpoint, parts, 'query') ?? {}) as Values
  const template = config.pathOverrides[endpoint.name] ?? endpoint.path
  const path = template.replace(/\{(\w+)\}/g, (_match, name: string) => encodeURIComponent(String(params[name])))
  const search = Object.entries(query)
    .filter(([, value]) => value !== undefined && value !== '')
    .map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`)
    .join('&')
  return `${host}${path}${search && `?${search}`}`
}

export interface HttpRequest {
  url: string
  method: string
  headers: Record<string, string>
  body?: string
}

/** The request that the portal sends, for any token. It is undefined where `endpointUrl` is. */
export function prepareRequest(
  config: PortalConfig,
  endpoint: Endpoint,
  parts: RequestParts,
): ((idToken?: string) => HttpRequest) | undefined {
  const url = endpointUrl(config, endpoint, parts)
  if (!url) return undefined
  const body = endpoint.body && JSON.stringify(sentPart(config, endpoint, { body: parts.body ?? {} }, 'body'))
  return (idToken) => ({
    url,
    method: endpoint.method,
    headers: { ...(body && { 'Content-Type': 'application/json' }), ...(idToken && { Authorization: idToken }) },
    body,
  })
}
