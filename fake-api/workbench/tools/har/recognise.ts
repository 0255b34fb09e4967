import { unescape } from 'node:querystring'
import { endpoints } from '~contract'
import type { Endpoint } from '~contract/endpoint'
import { type HostNames, hostNames } from '~workbench/protocol/replay'

const segmentsOf = (path: string): string[] => path.split('/').filter(Boolean)
const isParameter = (segment: string): boolean => segment.startsWith('{')
const parametersIn = (segments: string[]): number => segments.filter(isParameter).length

export interface Recognised {
  endpoint: Endpoint
  params: Record<string, string>
  query: Record<string, string>
  /** Without the stage's prefix. */
  path: string
}

export type Recogniser = (method: string, url: URL) => Recognised | undefined

function queryOf({ searchParams }: URL, contentTypes: HostNames['contentTypes']): Recognised['query'] {
  const query = Object.fromEntries(searchParams)
  const type = Object.entries(contentTypes).find(([, id]) => id === query.content_type)?.[0]
  return { ...query, ...(type && { content_type: type }) }
}

/** By the end of the path, so that neither the host nor a stage's prefix matters. */
export function recogniser({ pathOverrides, contentTypes }: HostNames = hostNames.parse({})): Recogniser {
  // `/management/x` before `/x`, which it ends with, and `/documents/download` before `/documents/{id}`.
  const mostSpecificFirst = endpoints
    .map((endpoint) => ({ endpoint, segments: segmentsOf(pathOverrides[endpoint.name] ?? endpoint.path) }))
    .sort((a, b) => b.segments.length - a.segments.length || parametersIn(a.segments) - parametersIn(b.segments))
  return (method, url) => {
    const given = segmentsOf(url.pathname)
    for (const { endpoint, segments } of mostSpecificFirst) {
      if (endpoint.method !== method || given.length < segments.length) continue
      const end = given.slice(-segments.length)
      if (!segments.every((segment, index) => isParameter(segment) || segment === end[index])) continue
      const params = segments.flatMap((segment, index) =>
        isParameter(segment) ? [[segment.slice(1, -1), unescape(end[index] ?? '')] as const] : [],
      )
      return {
        endpoint,
        params: Object.fromEntries(params),
        query: queryOf(url, contentTypes),
        path: `/${end.join('/')}`,
      }
    }
    return undefined
  }
}
