import * as z from 'zod'
import { isShallow, MAX_REPLY_BYTES } from '~workbench/protocol/faults'
import { redactBody, redactValue, withoutSecrets } from '~workbench/traffic/journal/redact'
import {
  type HostConventions,
  hostConventions,
  type HostNames,
  hostNames,
  type RecordedReply,
} from '~workbench/protocol/replay'
import { leadsToStorage } from '~workbench/traffic/journal/storage-calls'
import type { Recognised, Recogniser } from './recognise'
import type { SkipReason } from '~workbench/protocol/har'

const text = z.string().optional().catch(undefined)
const pairs = z.array(z.object({ name: z.string(), value: z.coerce.string() })).catch([])

/** What is used of an entry. Browsers leave out much that the format requires. */
export const harEntry = z.object({
  startedDateTime: text,
  _resourceType: text,
  request: z.object({
    method: z.string().toUpperCase(),
    url: z.string().refine((url) => URL.canParse(url)),
    headers: pairs,
    postData: z.object({ text }).optional().catch(undefined),
  }),
  response: z
    .object({
      status: z.number().catch(0),
      headers: pairs,
      content: z
        .object({ text, encoding: text, mimeType: text, size: z.number().catch(0), _file: text })
        .catch({ size: 0 }),
      /** Why it failed, from Chrome and from Playwright. */
      _error: text,
      _failureText: text,
    })
    .catch({ status: 0, headers: [], content: { size: 0 } }),
})
export type HarEntry = z.output<typeof harEntry>

/** A call of the contract, without its secrets. */
export interface HarCall extends Pick<Recognised, 'endpoint' | 'params' | 'path'> {
  atMs: number
  match: RecordedReply['match']
  /** 0 for a network failure. */
  status: number
  type: string | undefined
  /** Undefined for a 304 that has none. */
  body: string | undefined
}

export function headerOf(headers: HarEntry['request']['headers'], wanted: string): string | undefined {
  return headers.find(({ name }) => name.toLowerCase() === wanted)?.value
}

/** The values that authorise the call, in case a body repeats them under a harmless name. */
function secretsOf({ request, response }: HarEntry): string[] {
  return [...request.headers, ...response.headers].flatMap(({ name, value }) => {
    if (/^(authorization|x-api-key)$/i.test(name)) return value.replace(/^\w+\s+/, '')
    const cookies = /^cookie$/i.test(name) ? value.split(';') : /^set-cookie$/i.test(name) ? value.split(';', 1) : []
    return cookies
      .filter((cookie) => /sess|token|auth|sid/i.test(cookie))
      .map((cookie) => cookie.replace(/^[^=]*=/, ''))
  })
}

function parseJson(body: string | undefined): unknown {
  try {
    const value: unknown = JSON.parse(body ?? '')
    return isShallow(value, 90) ? value : undefined
  } catch {
    return undefined
  }
}

type Outcome = Pick<HarCall, 'status' | 'body'>

function outcomeOf({ response }: HarEntry, reads: boolean): Outcome | SkipReason {
  const { status, content } = response
  const failure = response._error ?? response._failureText
  if (failure && !content.text && status < 400 && !/abort|cancel|blocked_by_client/i.test(failure))
    return { status: 0, body: '' }
  if (status < 200) return 'cancelled'
  if (!Number.isInteger(status) || status > 599) return 'unreadable'
  if (status >= 300 && status < 400 && status !== 304) return 'redirect'

  const bytes = Buffer.from(content.text ?? '', content.encoding === 'base64' ? 'base64' : 'utf8')
  if (bytes.length > MAX_REPLY_BYTES) return 'tooLarge'
  const body = new TextDecoder().decode(bytes)
  // Firefox keeps only the first megabyte, unless told otherwise.
  if (body && bytes.length < content.size && status < 400 && parseJson(body) === undefined) return 'cutShort'
  if (status === 304) return { status: 200, body: body || undefined }
  const wasEmpty = status === 204 || headerOf(response.headers, 'content-length') === '0' || (!reads && !content.size)
  if (body || wasEmpty || status >= 400) return { status, body }
  return content._file ? 'bodyApart' : 'noBody'
}

export function callIn(entry: HarEntry, atMs: number, recognise: Recogniser): HarCall | SkipReason {
  const { method, headers, postData } = entry.request
  const url = new URL(entry.request.url)
  if (method === 'OPTIONS') return 'preflight'
  const recognised = recognise(method, url)
  if (!recognised) return headerOf(headers, 'x-amz-target') || url.pathname.includes('/oauth2/') ? 'signIn' : 'foreign'
  const { endpoint, params, query, path } = recognised
  const outcome = outcomeOf(entry, endpoint.reads)
  if (typeof outcome === 'string') return outcome
  if (leadsToStorage(endpoint.name, outcome.status)) return 'signedLinks'

  const secrets = secretsOf(entry)
  const type = headerOf(entry.response.headers, 'content-type') ?? entry.response.content.mimeType
  const sent = parseJson(withoutSecrets(postData?.text ?? '', secrets))
  return {
    endpoint,
    params,
    path,
    atMs,
    match: redactValue({ endpoint: endpoint.name, params, query, body: sent }),
    status: outcome.status,
    type: /^[\w.+-]+\/[\w.+-]+/.exec(type ?? '')?.[0].slice(0, 200),
    body: outcome.body && redactBody(withoutSecrets(outcome.body, secrets)),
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
