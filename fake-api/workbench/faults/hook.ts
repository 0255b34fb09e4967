import { addAbortSignal, Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { callOf, emailOf, pathOf } from '../journal/call-facts'
import { DEFAULT_BYTES_PER_SECOND, type Effect, type Fault } from '../control/schemas'
import { injectedError } from './errors'
import { dropConnection, receive, throttled } from './transfers'
import { recordCall } from '../journal/journal'

/** What a proxy sends in place of the reply. */
const ERROR_PAGE = '<html><body><h1>Service unavailable'

async function beforeHandler(fault: Fault, request: FastifyRequest, reply: FastifyReply): Promise<void> {
  const { body, sandbox } = request
  const { effect } = fault
  switch (effect.kind) {
    case 'status':
      if (effect.cors === false) reply.removeHeader('access-control-allow-origin')
      throw injectedError(request, effect)
    case 'delay':
      return sleep(effect.ms, undefined, { ref: false, signal: sandbox.closed })
    case 'throttle':
      if (body instanceof Readable) request.body = throttled(body, effect.bytesPerSecond ?? DEFAULT_BYTES_PER_SECOND)
      return
    case 'hang':
      reply.hijack()
      recordCall(request, reply, 0)
      addAbortSignal(sandbox.closed, request.socket)
      return
    case 'drop':
      reply.hijack()
      if (body instanceof Readable)
        await receive(body, effect.afterBytes ?? Number(request.headers['content-length'] ?? 0) / 2)
      // A browser whose upload is cut sends it again unseen, on each connection that it still has open.
      if (body instanceof Readable && request.headers['sec-fetch-dest']) sandbox.faults.repeatFor(request.url, fault)
      recordCall(request, reply, 0)
      dropConnection(request)
  }
}

function discard(reply: FastifyReply, payload: unknown): void {
  if (payload instanceof Readable) payload.destroy()
  for (const header of ['content-length', 'content-range', 'etag']) reply.removeHeader(header)
}

function afterHandler(effect: Effect, request: FastifyRequest, reply: FastifyReply, payload: unknown): unknown {
  // An error that is thrown here comes by again, with its own status.
  if (effect.kind === 'fail-after-commit' && reply.statusCode < 400) {
    discard(reply, payload)
    reply.removeHeader('content-disposition')
    throw injectedError(request, effect)
  }
  if (effect.kind === 'malformed') {
    discard(reply, payload)
    return (
      effect.body ??
      (typeof payload === 'string' && payload ? payload.slice(0, Math.ceil(payload.length / 2)) : ERROR_PAGE)
    )
  }
  if (effect.kind === 'throttle' && payload) {
    const source =
      typeof payload === 'string' || Buffer.isBuffer(payload) ? [Buffer.from(payload)] : (payload as Readable)
    return Readable.from(throttled(source, effect.bytesPerSecond ?? DEFAULT_BYTES_PER_SECOND))
  }
  return payload
}

function faultFor(request: FastifyRequest): Fault | undefined {
  const { sandbox } = request
  const repeated = sandbox.faults.repeatedFor(request.url)
  if (repeated || sandbox.faults.rules.length === 0) return repeated
  const call = callOf(request)
  return sandbox.faults.take({ endpoint: call.endpoint, path: pathOf(call), email: () => emailOf(sandbox, call) })
}

/** The one place where faults act. The hooks take callbacks, so that a call without a fault costs no promise. */
export function applyFaults(app: FastifyInstance): void {
  app.decorateRequest('fault')
  app.addHook('preValidation', (request, reply, done) => {
    request.fault = faultFor(request)
    if (!request.fault) return done()
    beforeHandler(request.fault, request, reply).then(() => done(), done)
  })
  app.addHook('onSend', (request, reply, payload, done) => {
    done(null, request.fault ? afterHandler(request.fault.effect, request, reply, payload) : payload)
  })
}
