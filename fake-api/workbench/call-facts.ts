import type { FastifyRequest } from 'fastify'
import { decodeJwt } from 'jose/jwt/decode'
import { rawToken } from '../access/authenticate'
import { poolOperationName } from '../identity/routes'

/** What faults match on, and what the journal shows. */
export interface CallFacts {
  endpoint: string | undefined
  path: string
  email: string | undefined
}

function claimedEmail(request: FastifyRequest): string | undefined {
  try {
    return decodeJwt<{ email?: string }>(rawToken(request.headers.authorization)).email
  } catch {
    return undefined
  }
}

export function callFacts(request: FastifyRequest): CallFacts {
  return {
    endpoint: request.routeOptions.config.endpoint ?? poolOperationName(request),
    path: request.url.replace(/^\/s\/[^/]+|\?.*$/g, ''),
    email: claimedEmail(request),
  }
}
