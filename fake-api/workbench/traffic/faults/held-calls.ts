import { setTimeout as sleep } from 'node:timers/promises'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { ApiError, found } from '~fake/world/errors'
import { type HeldCall, MAX_HELD_CALLS } from '~workbench/protocol/held'
import { callOf, emailOf, pathOf } from '../journal/call-facts'

/** A handler takes milliseconds. Only a slow upload makes a release give up waiting for it. */
const HANDLER_MS = 5000

type Fate = 'answer' | 'cut'

interface Held {
  call: Omit<HeldCall, 'hasCallerLeft'>
  request: FastifyRequest
  resume: (fate: Fate) => void
}

/** The calls that wait for somebody to release them. */
export class HeldCalls {
  private readonly byId = new Map<string, Held>()
  /** Those whose handler is at work, and whose reply will be held. */
  private readonly expected = new Set<FastifyRequest>()
  private readonly running = new WeakMap<FastifyRequest, () => void>()
  private lastId = 0

  constructor(private readonly closed: AbortSignal) {
    closed.addEventListener('abort', () => {
      for (const { resume } of this.byId.values()) resume('cut')
      this.byId.clear()
    })
  }

  /** Oldest first. */
  list(): HeldCall[] {
    return [...this.byId.values()].map(({ call, request }) => ({ ...call, hasCallerLeft: request.socket.destroyed }))
  }

  reserve(request: FastifyRequest, reply: FastifyReply): void {
    if (this.byId.size + this.expected.size >= MAX_HELD_CALLS)
      throw new ApiError(503, `A sandbox holds at most ${MAX_HELD_CALLS} calls at a time. Release some first.`)
    this.expected.add(request)
    reply.raw.once('close', () => this.expected.delete(request))
  }

  hold(request: FastifyRequest, at: HeldCall['at']): Promise<Fate> {
    this.expected.delete(request)
    if (this.closed.aborted) return Promise.resolve('cut')
    const { method, world } = request
    const sent = callOf(request)
    const [id, email] = [`held-${++this.lastId}`, emailOf(world.db, sent)]
    const call = { id, endpoint: sent.endpoint, email, at, method, path: pathOf(sent), since: world.clock.instant() }
    return new Promise((resume) => this.byId.set(id, { call, request, resume }))
  }

  /** Resolves once the call's handler has run, so that whatever is done next comes after it. */
  async release(id: string, fate: Fate): Promise<void> {
    const { call, request, resume } = found(this.byId.get(id), `Held call ${id}`)
    this.byId.delete(id)
    const hasRun = new Promise<void>((resolve) => this.running.set(request, resolve))
    resume(fate)
    if (call.at === 'request' && fate === 'answer')
      await Promise.race([hasRun, sleep(HANDLER_MS, undefined, { ref: false })])
  }

  handled(request: FastifyRequest): void {
    this.running.get(request)?.()
  }
}
