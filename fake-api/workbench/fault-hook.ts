import { STATUS_CODES } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import type { FastifyInstance } from 'fastify'
import { ApiError } from '../errors'
import { callFacts } from './call-facts'

const GATEWAY_MESSAGES: Record<number, string> = { 500: 'Internal server error', 504: 'Endpoint request timed out' }

/** The one place where faults act. A status is thrown, so that each service words it in its own way. */
export function applyFaults(app: FastifyInstance): void {
  app.addHook('preValidation', async (request) => {
    const { faults } = request.sandbox
    const effect = faults.rules.length > 0 ? faults.take(callFacts(request))?.effect : undefined
    if (effect?.kind === 'delay') await sleep(effect.ms, undefined, { ref: false })
    if (effect?.kind === 'status') {
      throw new ApiError(
        effect.status,
        effect.message ?? GATEWAY_MESSAGES[effect.status] ?? STATUS_CODES[effect.status] ?? 'Error',
      )
    }
  })
}
