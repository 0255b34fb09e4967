import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { endpointNamed } from '../endpoint-names'
import { looseReply } from './loose'
import { gatewayError, sparseReply, stripStorageHeaders } from './sparse'

function inDialect(request: FastifyRequest, reply: FastifyReply, payload: unknown): unknown {
  // A call to a sandbox that does not exist has none.
  const dialect = request.traffic?.dialect ?? 'exact'
  if (dialect === 'exact') return payload
  const endpoint = endpointNamed(request.routeOptions.config.endpoint)
  if (reply.statusCode < 400) {
    if (!endpoint) return payload
    return dialect === 'sparse' ? sparseReply(endpoint, payload, reply) : looseReply(endpoint, payload)
  }
  const isBehindGateway = endpoint !== undefined || request.routeOptions.url?.endsWith('/*')
  // A fault's error is what its rule says.
  return dialect === 'sparse' && isBehindGateway && !request.fault ? gatewayError(request, reply, payload) : payload
}

/** The one place where a dialect acts. It sees what handlers return, not replies that are sent as text or bytes. */
export function speakDialects(app: FastifyInstance): void {
  app.addHook('preSerialization', (request, reply, payload, done) => done(null, inDialect(request, reply, payload)))
  app.addHook('onSend', (request, reply, payload, done) => {
    if (request.routeOptions.config.endpoint === 'GetObject' && request.traffic?.dialect === 'sparse')
      stripStorageHeaders(reply)
    done(null, payload)
  })
}
