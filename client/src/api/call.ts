import { conventionsOf } from '~contract/config'
import type { Endpoint, ReplyOf, RequestOf } from '~contract/endpoint'
import { prepareRequest } from '~contract/url'
import { needsReply, readEndpointReply } from '~shared/reading/reply'
import { getConfig } from '~portal/lib/config'
import { hasStatus, HttpError, NotConnectedError } from '~portal/lib/errors'
import { refusals } from './refusals'
import { freshSession, refreshSession } from './refresh'
import { session } from './session'
import { exchange, TRANSPORT_MESSAGES } from './transport'
import { reportDepartures, reportFailedCall } from './trouble'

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

/** A public call carries the token too, if there is one to be had. */
async function tokenIfAny(): Promise<string | undefined> {
  return session.get() ? (await freshSession().catch(() => undefined))?.idToken : undefined
}

function read(endpoint: Endpoint, body: unknown): unknown {
  const { value, departures } = readEndpointReply(endpoint, body, conventionsOf(getConfig(), endpoint.service))
  reportDepartures(endpoint.name, departures)
  if (value === undefined) throw new Error(TRANSPORT_MESSAGES.malformed)
  return value
}

/** The one way to call an endpoint. On a 401 it refreshes once and repeats the call once. */
export async function call<E extends Endpoint>(
  endpoint: E,
  request: RequestOf<E>,
  options: CallOptions = {},
): Promise<ReplyOf<E>> {
  const prepared = prepareRequest(getConfig(), endpoint, request)
  if (!prepared) throw new NotConnectedError('This service is not connected.')
  const attempt = (idToken?: string): Promise<unknown> => {
    const { url, ...init } = prepared(idToken)
    return exchange(url, { ...init, keepalive: options.keepalive }, needsReply(endpoint))
  }
  const sent = (): Promise<unknown> => {
    if (options.idToken) return attempt(options.idToken)
    return endpoint.access.kind === 'public' ? tokenIfAny().then(attempt) : withToken(attempt)
  }
  try {
    return read(endpoint, await sent()) as ReplyOf<E>
  } catch (error) {
    reportFailedCall(endpoint.name, error instanceof HttpError ? error.status : undefined)
    if (hasStatus(error, 403)) refusals.set(refusals.get() + 1)
    throw error
  }
}
