import * as z from 'zod'
import type { Endpoint } from '~contract/endpoint'
import { redactBody, redactValue, withoutSecrets } from '~workbench/traffic/journal/redact'
import {
  type HostConventions,
  hostConventions,
  type HostNames,
  hostNames,
  type RecordedReply,
} from '~workbench/protocol/replay'
import { leadsToStorage } from '~workbench/traffic/journal/storage-calls'
import { type HarEntry, headerOf, parseJson } from './format'
import { type Outcome, outcomeOf } from './outcome'
import type { Recognised, Recogniser } from './recognise'
import type { SkipReason } from '~workbench/protocol/har'

/** A call of the contract, without its token. */
export interface HarCall extends Pick<Recognised, 'endpoint' | 'params' | 'path'>, Outcome {
  atMs: number
  match: RecordedReply['match']
  type: string | undefined
}

/** Undefined if the file does not say what was sent. Another account's call may differ in nothing else. */
function sentIn({ request }: HarEntry, endpoint: Endpoint, token: string): unknown {
  if (!endpoint.body) return {}
  const { postData, bodySize = 0 } = request
  if (postData?.text) return parseJson(withoutSecrets(postData.text, [token])) ?? undefined
  return bodySize <= 0 && !postData && endpoint.body.safeParse({}).success ? {} : undefined
}

export function callIn(entry: HarEntry, atMs: number, recognise: Recogniser): HarCall | SkipReason {
  const { method, headers } = entry.request
  const url = new URL(entry.request.url)
  if (method === 'OPTIONS') return 'preflight'
  const recognised = recognise(method, url)
  if (!recognised) return headerOf(headers, 'x-amz-target') || url.pathname.includes('/oauth2/') ? 'signIn' : 'foreign'
  const { endpoint, params, query, path } = recognised
  const outcome = outcomeOf(entry, endpoint.reads)
  if (typeof outcome === 'string') return outcome
  if (leadsToStorage(endpoint.name, outcome.status)) return 'signedLinks'

  const token = headerOf(headers, 'authorization')?.replace(/^\w+\s+/, '') ?? ''
  const type = headerOf(entry.response.headers, 'content-type') ?? entry.response.content.mimeType
  const sent = sentIn(entry, endpoint, token)
  if (sent === undefined) return 'noRequestBody'
  return {
    ...outcome,
    endpoint,
    params,
    path,
    atMs,
    match: redactValue({ endpoint: endpoint.name, params, query, body: sent }),
    type: /^[\w.+-]+\/[\w.+-]+/.exec(type ?? '')?.[0].slice(0, 200),
    body: outcome.body && redactBody(withoutSecrets(outcome.body, [token])),
  }
}

const portalsConfig = z.object({ apiHost: z.string(), ...hostConventions.shape, ...hostNames.shape })

/** If the entry is the portal's `config.json`. Nothing else of that is used, least of all its hosts. */
export function configIn(entry: HarEntry): { conventions: HostConventions; names: HostNames } | undefined {
  const outcome = new URL(entry.request.url).pathname.endsWith('/config.json') && outcomeOf(entry, true)
  const config = typeof outcome === 'object' && portalsConfig.safeParse(parseJson(outcome.body)).data
  if (!config) return undefined
  const { units, widgetCodes, pathOverrides, contentTypes } = config
  return { conventions: { units, widgetCodes }, names: { pathOverrides, contentTypes } }
}

/** The reply's JSON, if it has any. */
export const jsonOf = ({ body }: HarCall): unknown => parseJson(body)
