import type { FastifyRequest } from 'fastify'
import { api } from '~contract'
import { sha256 } from '~db/domain/password'
import { callOf, emailOf, pathOf } from './call-facts'
import { redactBody } from './redact'

/**
 * The same for the same call in any sandbox and at any time. Only the contract's calls are told apart by what they
 * ask: those to the user pool and to storage carry signatures and random numbers.
 */
export function identityOf(request: FastifyRequest): string {
  const call = callOf(request)
  const asked = call.endpoint && call.endpoint in api ? redactBody([request.query, call.body]) : ''
  const parts = [request.method, call.endpoint, pathOf(call), emailOf(request.world.db, call), asked]
  return sha256(parts.join('\n')).toString('hex', 0, 12)
}
