import { stringify } from 'node:querystring'
import type { FastifyRequest } from 'fastify'
import { type Dispatcher, fetch, type Response } from 'undici'
import manifest from '~package.json' with { type: 'json' }
import type { Endpoint } from '~contract/endpoint'
import { rawToken } from '~fake/access/authenticate'
import { ApiError } from '~fake/world/errors'
import { type EffectOf, MAX_REPLY_BYTES } from '~workbench/protocol/faults'
import { pathOf } from '../journal/call-facts'
import { withoutSecrets } from '../journal/redact'
import type { HostNames } from '~workbench/protocol/replay'
import { reversed, swapIds, swapIdsInText } from '../replay/swap-ids'
import { megabytes } from '~workbench/protocol/limits'
import type { UpstreamInfo } from '~workbench/protocol/upstreams'
import type { Upstreams } from './upstreams'

/** AWS WAF's core rules refuse a call without one. */
const USER_AGENT = `client-portal-workbench/${manifest.version}`

type Failure = (status: number, what: string) => ApiError

type Texts = Record<string, string>

/** The call's path and query, as the upstream's own portal would send them. */
function addressOf(
  request: FastifyRequest,
  { name }: Endpoint,
  { pathOverrides, contentTypes }: HostNames,
): [string, Texts] {
  const [params, query] = [request.params as Texts, request.query as Texts]
  const path = pathOverrides[name]?.replace(/\{(\w+)\}/g, (_match, key: string) =>
    encodeURIComponent(params[key] ?? ''),
  )
  const type = Object.entries(contentTypes).find(([own]) => own === query.content_type)?.[1]
  return [path ?? pathOf(request), { ...query, ...(type && { content_type: type }) }]
}

/** Sends only what the portal would: none of the browser's cookies, and not the fake's token. */
function send(
  request: FastifyRequest,
  endpoint: Endpoint,
  url: string,
  upstreams: Upstreams,
  connection: { dispatcher: Dispatcher; signal: AbortSignal },
): Promise<Response> {
  const ids = new Map(upstreams.accounts)
  const token = endpoint.access.kind === 'public' ? '' : upstreams.token
  const [path, query] = addressOf(request, endpoint, upstreams.names)
  const search = stringify(swapIds(query, ids))
  const body = request.body === undefined ? undefined : JSON.stringify(swapIds(request.body, ids))
  return fetch(`${url}${path}${search && `?${search}`}`, {
    ...connection,
    method: endpoint.method,
    redirect: 'manual',
    body,
    headers: {
      accept: 'application/json',
      'user-agent': USER_AGENT,
      ...(body && { 'content-type': 'application/json' }),
      ...(token && { authorization: token }),
    },
  })
}

/** The limit counts the bytes once they are unpacked. */
async function readText({ body }: Response, failure: Failure): Promise<string> {
  const chunks: Uint8Array[] = []
  let bytes = 0
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    if ((bytes += chunk.length) > MAX_REPLY_BYTES) throw failure(502, `sent more than ${megabytes(MAX_REPLY_BYTES)}.`)
    chunks.push(chunk)
  }
  return new TextDecoder().decode(Buffer.concat(chunks))
}

/** `fetch` wraps what went wrong. A proxy's refusal has only a general code, and its status in the message. */
function reasonOf(error: Error & { code?: unknown }): string {
  if (error.cause instanceof Error) return reasonOf(error.cause)
  return typeof error.code === 'string' && !error.code.startsWith('UND_') ? error.code : error.message
}

function messageIn(text: string): string {
  return /"message"\s*:\s*"([^"]{1,200})/i.exec(text)?.[1]?.replace(/^/, ': ') ?? ''
}

/** The upstream's reply, with seeded ids for its own. A failure of the connection or the token is thrown, in words. */
export async function forward(
  request: FastifyRequest,
  endpoint: Endpoint,
  { name, url }: UpstreamInfo,
  upstreams: Upstreams,
  dispatcher: Dispatcher,
): Promise<EffectOf<'reply'>> {
  const { token, timeoutMs, accounts } = upstreams
  const failure: Failure = (status, what) => new ApiError(status, `The upstream ${name} (${new URL(url).host}) ${what}`)
  const deadline = AbortSignal.timeout(timeoutMs)
  const unreachable = (error: Error): never => {
    if (error instanceof ApiError) throw error
    if (deadline.aborted) throw failure(504, `did not answer in time (${timeoutMs / 1000} s).`)
    throw failure(
      502,
      `cannot be reached (${reasonOf(error)}). Check that it is up, and any HTTPS_PROXY or HTTP_PROXY.`,
    )
  }

  const response = await send(request, endpoint, url, upstreams, { dispatcher, signal: deadline }).catch(unreachable)
  const { status, headers } = response
  const received = await readText(response, failure).catch(unreachable)
  const text = withoutSecrets(received, [rawToken(token)])
  // As a 401, it would make the portal doubt its own sign-in, which is sound.
  if (status === 401)
    throw failure(
      502,
      token
        ? `refused the token (401${messageIn(text)}). Restart with a fresh UPSTREAM_TOKEN, of a user who has this account.`
        : 'needs a token (401). Restart with UPSTREAM_TOKEN set.',
    )
  if (status === 403)
    throw failure(
      403,
      `refused the token or the account (403${messageIn(text)}). Check UPSTREAM_TOKEN and --upstream-account.`,
    )
  if (status >= 300 && status < 400)
    throw failure(502, `answered with a redirect (${status}), which the token does not follow. Give its final address.`)
  const type = headers.get('content-type')
  const body = swapIdsInText(text, reversed(accounts), /^(getClientAccount|list\w+Accounts)$/.test(endpoint.name))
  return { kind: 'reply', status, headers: type ? { 'Content-Type': type } : undefined, body }
}
