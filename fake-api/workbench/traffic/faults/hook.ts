import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import type { Fault } from '~workbench/protocol/schemas'
import { callOf, emailOf, pathOf } from '../journal/call-facts'
import { behaviourOf } from './behaviours'
import type { Effect } from '~workbench/protocol/faults'

declare module 'fastify' {
  interface FastifyRequest {
    /** The rule that fired for this call. */
    fault: Fault | undefined
  }
}

function faultFor(request: FastifyRequest): Fault | undefined {
  const { world, traffic } = request
  const repeated = traffic.faults.repeatedFor(request.url)
  if (repeated || traffic.faults.rules.length === 0) return repeated
  const call = callOf(request)
  return traffic.faults.take({
    endpoint: call.endpoint,
    path: pathOf(call),
    query: request.query,
    body: call.body instanceof URLSearchParams ? Object.fromEntries(call.body) : call.body,
    email: () => emailOf(world.db, call),
  })
}

/** Whether the call goes on to its handler. */
async function beforeHandler(effect: Effect, request: FastifyRequest, reply: FastifyReply): Promise<boolean> {
  const { before, instead } = behaviourOf(effect)
  await (instead ?? before)?.(effect, request, reply)
  return !instead && !reply.sent
}

/** The one place where faults act. The hooks take callbacks, so that a call without a fault costs no promise. */
export function applyFaults(app: FastifyInstance): void {
  app.decorateRequest('fault')
  app.addHook('preValidation', (request, reply, done) => {
    request.fault ??= faultFor(request)
    request.traffic.firedFaults.note(request)
    if (!request.fault) return done()
    beforeHandler(request.fault.effect, request, reply).then((goesOn) => goesOn && done(), done)
  })
  app.addHook('onSend', (request, reply, payload, done) => {
    const effect = request.fault?.effect
    const { wait, after } = effect ? behaviourOf(effect) : {}
    if (effect && wait) return void wait(effect, request, reply).then(() => reply.sent || done(null, payload), done)
    done(null, effect && after ? after(effect, request, reply, payload) : payload)
  })
}
