import type { IncomingHttpHeaders } from 'node:http'
import { addAbortSignal, type Readable } from 'node:stream'
import type { FastifyReply, FastifyRequest } from 'fastify'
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

interface RawReply {
  statusCode: number
  headers: IncomingHttpHeaders
  stream: Readable
}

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
function send(reply: FastifyReply, endpoint: Endpoint, url: string, upstreams: Upstreams): Promise<RawReply> {
  const { request } = reply
  const ids = new Map(upstreams.accounts)
  const token = endpoint.access.kind === 'public' ? '' : upstreams.token
  const [path, query] = addressOf(request, endpoint, upstreams.names)
  return new Promise((resolve, reject) => {
    reply.from(url + path, {
      queryString: swapIds(query, ids),
      body: swapIds(request.body, ids),
      timeout: upstreams.timeoutMs,
      retryDelay: () => null,
      rewriteRequestHeaders: (_request, { 'content-type': type }) => ({
        accept: 'application/json',
        'accept-encoding': 'identity',
        ...(type && { 'content-type': type }),
        ...(token && { authorization: token }),
      }),
      // Its cookies and CORS headers are meant for another origin.
      rewriteHeaders: () => ({}),
      onResponse: (_request, _reply, raw) => resolve(raw as unknown as RawReply),
      onError: (_reply, { error }) => reject(error),
    })
  })
}

async function readText(stream: Readable, failure: Failure): Promise<string> {
  const chunks: Buffer[] = []
  let bytes = 0
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    if ((bytes += chunk.length) > MAX_REPLY_BYTES) throw failure(502, `sent more than ${megabytes(MAX_REPLY_BYTES)}.`)
    chunks.push(chunk)
  }
  return new TextDecoder().decode(Buffer.concat(chunks))
}

function messageIn(text: string): string {
  return /"message"\s*:\s*"([^"]{1,200})/i.exec(text)?.[1]?.replace(/^/, ': ') ?? ''
}

/** The upstream's reply, with seeded ids for its own. A failure of the connection or the token is thrown, in words. */
export async function forward(
  reply: FastifyReply,
  endpoint: Endpoint,
  { name, url }: UpstreamInfo,
  upstreams: Upstreams,
): Promise<EffectOf<'reply'>> {
  const { token, timeoutMs, accounts } = upstreams
  const failure: Failure = (status, what) => new ApiError(status, `The upstream ${name} (${new URL(url).host}) ${what}`)
  const deadline = AbortSignal.timeout(timeoutMs)
  const unreachable = (error: Error & { statusCode?: number; code?: string; cause?: { code?: string } }): never => {
    if (error instanceof ApiError || error.statusCode === 400) throw error
    if (deadline.aborted || error.statusCode === 504)
      throw failure(504, `did not answer in time (${timeoutMs / 1000} s).`)
    throw failure(502, `cannot be reached (${error.cause?.code ?? error.code}). Check that it is up.`)
  }

  const { statusCode: status, headers, stream } = await send(reply, endpoint, url, upstreams).catch(unreachable)
  const received = await readText(addAbortSignal(deadline, stream), failure).catch(unreachable)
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
  const type = headers['content-type']
  const body = swapIdsInText(text, reversed(accounts), /^(getClientAccount|list\w+Accounts)$/.test(endpoint.name))
  return { kind: 'reply', status, headers: type ? { 'Content-Type': type } : undefined, body }
}
