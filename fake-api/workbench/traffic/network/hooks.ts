import { setTimeout as sleep } from 'node:timers/promises'
import type { FastifyInstance } from 'fastify'
import { throttledPayload, throttleUpload } from '../faults/transfers'
import { identityOf } from '../journal/call-identity'
import { NETWORK_FAULT_ID } from '~workbench/protocol/network'

/** Goes ahead of the faults: a call that the network fails meets no rule, and uses none up. */
export function delayAndFailCalls(app: FastifyInstance): void {
  app.addHook('preValidation', (request, _reply, done) => {
    const { link, faults } = request.traffic
    // A browser's unseen repeat of a cut upload is not another call.
    if (!link.isUneven || faults.repeatedFor(request.url)) return done()
    const { latencyMs, failure } = link.fateOf(identityOf(request))
    if (failure) request.fault = { id: NETWORK_FAULT_ID, match: {}, effect: failure, matched: 1 }
    sleep(latencyMs, undefined, { ref: false, signal: request.world.closed }).then(() => done(), done)
  })
}

/** Goes behind everything that changes or keeps a reply. */
export function limitBandwidth(app: FastifyInstance): void {
  app.addHook('preValidation', (request, _reply, done) => {
    const { up } = request.traffic.link
    if (up) throttleUpload(request, up)
    done()
  })
  app.addHook('onSend', (request, _reply, payload, done) => {
    // A preflight has no sandbox.
    const down = request.traffic?.link.down
    done(null, down ? throttledPayload(payload, down) : payload)
  })
}
