import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { consoleUrl } from '~fake/world/addresses'
import { isBug } from '~fake/world/errors'
import { abridged } from '~workbench/protocol/abridged'
import { bodyText, MAX_REPLY_BYTES } from '~workbench/protocol/faults'
import { leftOut, type Verdict } from '~workbench/protocol/schemas'
import { endpointNamed } from '../endpoint-names'
import { callOf } from './call-facts'
import { judgeBy } from './departures'
import { JOURNAL_LIMITS, type UpstreamCall } from './journal'

declare module 'fastify' {
  interface FastifyRequest {
    replyText: string | undefined
    /** What the fake threw, though it should not have. */
    bug: Error | undefined
    upstream: UpstreamCall | undefined
  }
}

/** A handler's own reply was checked against the contract already. */
function departuresOf(request: FastifyRequest, status: number): Verdict | undefined {
  const { traffic, fault, upstream, replayedFrom, replyText, routeOptions } = request
  const endpoint = endpointNamed(routeOptions.config.endpoint)
  const text = replyText ?? upstream?.rule?.effect.body
  if (!endpoint || !(fault || upstream || replayedFrom) || text === undefined) return undefined
  return status >= 200 && status < 300 ? judgeBy(traffic.portalConventions)(endpoint, bodyText(text)) : undefined
}

export function recordCall(request: FastifyRequest, reply: FastifyReply, status: number, wasLeftWaiting?: true): void {
  const { world, traffic, method, fault, bug, upstream, replayedFrom, replyText } = request
  const call = callOf(request)
  const requestBytes = request.headers['transfer-encoding'] ? Infinity : Number(request.headers['content-length'] ?? 0)
  const keepsRequest = requestBytes <= JOURNAL_LIMITS.bodyBytes && call.endpoint !== 'PutObject'
  // A real reply may not come again, so all of it is kept.
  const maxReplyBytes = upstream ? MAX_REPLY_BYTES : JOURNAL_LIMITS.replyBytes
  const replyBody = replyText && replyText.length > maxReplyBytes ? leftOut(replyText.length) : replyText
  traffic.journal.add({
    endpoint: call.endpoint,
    url: call.url,
    headers: call.headers,
    body: keepsRequest ? call.body : leftOut(requestBytes),
    atMs: Date.now() + world.clock.offsetMs,
    method,
    status,
    durationMs: reply.elapsedTime,
    fault: fault && { id: fault.id, effect: abridged(fault.effect) },
    bug,
    upstream,
    replayedFrom,
    wasLeftWaiting,
    departures: departuresOf(request, status),
    origin: consoleUrl(request),
    replyHeaders: status ? reply.getHeaders() : {},
    replyBody,
    bytes: (keepsRequest ? requestBytes : 0) + (replyBody ?? bodyText(upstream?.rule?.effect.body)).length,
  })
}

export function recordJournal(app: FastifyInstance): void {
  app.decorateRequest('replyText')
  app.decorateRequest('bug')
  app.decorateRequest('upstream')
  app.addHook('onError', (request, _reply, error, done) => {
    if (isBug(error)) request.bug = error
    done()
  })
  app.addHook('onSend', (request, reply, payload, done) => {
    if (typeof payload === 'string') request.replyText = payload
    // Its handler has run although its caller has given up, and no later hook will.
    const kind = request.fault?.effect.kind
    if ((kind === 'hold' || kind === 'delay') && request.socket.destroyed) recordCall(request, reply, 0, true)
    done(null, payload)
  })
  app.addHook('onResponse', (request, reply, done) => {
    if (request.traffic) recordCall(request, reply, reply.statusCode)
    done()
  })
}
