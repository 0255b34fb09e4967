import type { Endpoint, ReplyOf, RequestOf } from '../../contract/endpoint'
import { endpointUrl } from '../../contract/url'
import { getConfig } from '../lib/config'
import { hasStatus, NotConnectedError } from '../lib/errors'
import { freshReads } from './fresh-reads'
import { freshSession, refreshSession } from './session'
import { readReply, send } from './transport'

export interface CallOptions {
  /** Sent at once with this token, without a refresh: for a call that must leave before a sign-out does. */
  idToken?: string
  /** Lets the request outlive the page. */
  keepalive?: boolean
}

async function withToken(attempt: (idToken: string) => Promise<unknown>): Promise<unknown> {
  const current = await freshSession()
  try {
    return await attempt(current.idToken)
  } catch (error) {
    if (!hasStatus(error, 401)) throw error
    return attempt((await refreshSession(current)).idToken)
  }
}

/** The one way to call an endpoint. On a 401 it refreshes once and repeats the call once. */
export async function call<E extends Endpoint>(
  endpoint: E,
  request: RequestOf<E>,
  options: CallOptions = {},
): Promise<ReplyOf<E>> {
  const url = endpointUrl(getConfig(), endpoint, request)
  if (!url) throw new NotConnectedError('This service is not connected.')
  const body = 'body' in request ? JSON.stringify(request.body) : undefined
  const attempt = (idToken?: string): Promise<unknown> =>
    send(url, {
      method: endpoint.method,
      headers: { ...(body && { 'Content-Type': 'application/json' }), ...(idToken && { Authorization: idToken }) },
      body,
      keepalive: options.keepalive,
    })
  const sentAsIs = endpoint.access.kind === 'public' || options.idToken
  try {
    return readReply(endpoint.reply, await (sentAsIs ? attempt(options.idToken) : withToken(attempt))) as ReplyOf<E>
  } finally {
    // Also after a failure, since the server may have saved the change before its reply was lost.
    if (!endpoint.reads) freshReads.clear()
  }
}
