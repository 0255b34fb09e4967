import { addAbortSignal, Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { recordCall } from '../journal/hook'
import { injectedError } from './errors'
import { patched } from './patch'
import { DEFAULT_BYTES_PER_SECOND, type Effect, type EffectKind, type EffectOf } from '~workbench/protocol/faults'
import { sendExactly } from './send-exactly'
import { dropConnection, Pace, receive, throttledPayload, throttleUpload } from './transfers'

type Step<E, Result> = (effect: E, request: FastifyRequest, reply: FastifyReply) => Result

export interface Behaviour<E = Effect> {
  /** Deals with the call, which then reaches no handler. */
  instead?: Step<E, Promise<void> | void>
  before?: Step<E, Promise<void> | void>
  /** Keeps the handler's reply back. */
  wait?: Step<E, Promise<void>>
  /** Returns what is sent. An error that is thrown here comes by again, with its own status. */
  after?: (effect: E, request: FastifyRequest, reply: FastifyReply, payload: unknown) => unknown
}

/** What a proxy sends in place of the reply. */
const ERROR_PAGE = '<html><body><h1>Service unavailable'

function discard(reply: FastifyReply, payload: unknown): void {
  if (payload instanceof Readable) payload.destroy()
  for (const header of ['content-length', 'content-range', 'etag']) reply.removeHeader(header)
}

function cut(request: FastifyRequest, reply: FastifyReply): void {
  reply.hijack()
  recordCall(request, reply, 0)
  dropConnection(request)
}

function pause(ms: number, { world }: FastifyRequest): Promise<void> {
  return sleep(ms, undefined, { ref: false, signal: world.closed })
}

const BEHAVIOURS: { [Kind in EffectKind]: Behaviour<EffectOf<Kind>> } = {
  status: {
    instead(effect, request, reply) {
      if (effect.cors === false) reply.removeHeader('access-control-allow-origin')
      throw injectedError(request, effect)
    },
  },
  reply: { instead: (effect, _request, reply) => sendExactly(reply, effect) },
  patch: {
    after({ operations }, _request, reply, payload) {
      if (reply.statusCode >= 300) return payload
      discard(reply, payload)
      return patched(payload, operations)
    },
  },
  delay: {
    before: ({ ms, at = 'request' }, request) => (at === 'request' ? pause(ms, request) : undefined),
    async wait({ ms, at }, request, reply) {
      if (at === 'reply') await pause(ms, request).catch(() => cut(request, reply))
    },
  },
  hold: {
    async before({ at }, request, reply) {
      const { traffic, fault } = request
      // The refusal must not be held in its turn.
      request.fault = undefined
      traffic.held.reserve(request, reply)
      request.fault = fault
      if (at === 'request' && (await traffic.held.hold(request, at)) === 'cut') cut(request, reply)
    },
    async wait({ at = 'reply' }, request, reply) {
      const { held } = request.traffic
      if (at === 'request') held.handled(request)
      else if ((await held.hold(request, at)) === 'cut') cut(request, reply)
    },
  },
  hang: {
    instead(_effect, request, reply) {
      reply.hijack()
      recordCall(request, reply, 0, true)
      addAbortSignal(request.world.closed, request.socket)
    },
  },
  drop: {
    async instead({ afterBytes }, request, reply) {
      const { body, fault, headers, traffic } = request
      reply.hijack()
      if (body instanceof Readable) {
        await receive(body, afterBytes ?? Number(headers['content-length'] ?? 0) / 2)
        // A browser whose upload is cut sends it again unseen, on each connection that it still has open.
        if (fault && headers['sec-fetch-dest']) traffic.faults.repeatFor(request.url, fault)
      }
      cut(request, reply)
    },
  },
  malformed: {
    after({ body }, _request, reply, payload) {
      discard(reply, payload)
      if (body !== undefined) return body
      return typeof payload === 'string' && payload ? payload.slice(0, Math.ceil(payload.length / 2)) : ERROR_PAGE
    },
  },
  throttle: {
    before: ({ bytesPerSecond = DEFAULT_BYTES_PER_SECOND }, request) =>
      throttleUpload(request, new Pace(bytesPerSecond)),
    after: ({ bytesPerSecond = DEFAULT_BYTES_PER_SECOND }, _request, _reply, payload) =>
      throttledPayload(payload, new Pace(bytesPerSecond)),
  },
  'fail-after-commit': {
    after(effect, request, reply, payload) {
      if (reply.statusCode >= 400) return payload
      discard(reply, payload)
      reply.removeHeader('content-disposition')
      throw injectedError(request, effect)
    },
  },
}

export function behaviourOf({ kind }: Effect): Behaviour {
  return BEHAVIOURS[kind] as Behaviour
}
