import type { Conventions } from '~contract/config'
import type { Endpoint } from '~contract/endpoint'
import { inspect } from '~contract/marks'
import { NOT_JSON } from './body'
import { type Reading, readTolerantly } from './read'

/** Of most writes, only the status counts. */
export const needsReply = (endpoint: Endpoint): boolean => endpoint.reads || inspect(endpoint.reply).essential === true

/**
 * A successful call's body as the portal reads it, and where it departs from the contract. The value is undefined if
 * the portal cannot use the reply, and null for a write that said nothing readable.
 */
export function readEndpointReply(endpoint: Endpoint, body: unknown, conventions?: Conventions): Reading<unknown> {
  const reading: Reading<unknown> =
    body === NOT_JSON
      ? { value: undefined, departures: [{ path: '', kind: 'unreadable', count: 1 }] }
      : readTolerantly(endpoint.reply, body, conventions)
  if (needsReply(endpoint)) return reading
  const isSilent = typeof body !== 'object' || body === null
  return isSilent ? { value: null, departures: [] } : { ...reading, value: reading.value ?? null }
}
