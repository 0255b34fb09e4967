import { unescape } from 'node:querystring'
import { endpoints } from '../../../client/contract'
import type { Endpoint } from '../../../client/contract/endpoint'

const segmentsOf = (path: string): string[] => path.split('/').filter(Boolean)
const parametersIn = (path: string): number => path.split('{').length

/** `/management/x` before `/x`, which it ends with, and `/documents/download` before `/documents/{id}`. */
const MOST_SPECIFIC_FIRST = endpoints
  .map((endpoint) => ({ endpoint, segments: segmentsOf(endpoint.path) }))
  .sort(
    (a, b) => b.segments.length - a.segments.length || parametersIn(a.endpoint.path) - parametersIn(b.endpoint.path),
  )

export interface Recognised {
  endpoint: Endpoint
  params: Record<string, string>
  /** Without the stage's prefix. */
  path: string
}

/** By the end of the path, so that neither the host nor a stage's prefix matters. */
export function recognise(method: string, { pathname }: URL): Recognised | undefined {
  const given = segmentsOf(pathname)
  for (const { endpoint, segments } of MOST_SPECIFIC_FIRST) {
    if (endpoint.method !== method || given.length < segments.length) continue
    const end = given.slice(-segments.length)
    if (!segments.every((segment, index) => segment.startsWith('{') || segment === end[index])) continue
    const params = segments.flatMap((segment, index) =>
      segment.startsWith('{') ? [[segment.slice(1, -1), unescape(end[index] ?? '')] as const] : [],
    )
    return { endpoint, params: Object.fromEntries(params), path: `/${end.join('/')}` }
  }
  return undefined
}
