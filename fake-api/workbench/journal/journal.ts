import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { isBug } from '../../world/errors'
import { type Call, callOf, emailOf, pathOf } from './call-facts'
import type { JournalEntry, JournalSummary } from '../control/schemas'
import { abridged } from '../faults/abridged'
import { redactBody, redactHeaders, redactText } from './redact'
import type { Sandbox } from '../sandboxes/sandbox'

declare module 'fastify' {
  interface FastifyRequest {
    /** What the fake threw, though it should not have. */
    bug: Error | undefined
  }
}

export const JOURNAL_LIMITS = { entries: 500, bodyBytes: 128 * 1024, totalBytes: 4 * 1024 * 1024 }

/** A call as it happened. It is formatted and redacted only when somebody reads it. */
interface RecordedCall extends Call {
  id: number
  atMs: number
  method: string
  status: number
  durationMs: number
  fault: JournalSummary['fault']
  bug: Error | undefined
  replyHeaders: object
  replyBody: string | undefined
  bytes: number
  summary?: JournalSummary
}

/** Shared, so that an id is not used again after a reset. */
let lastId = 0

export class Journal {
  private calls: RecordedCall[] = []
  private bytes = 0

  constructor(private readonly sandbox: Sandbox) {}

  add(call: RecordedCall): void {
    this.calls.push(call)
    this.bytes += call.bytes
    while (this.calls.length > JOURNAL_LIMITS.entries || this.bytes > JOURNAL_LIMITS.totalBytes)
      this.bytes -= this.calls.shift()?.bytes ?? 0
  }

  clear(): void {
    this.calls = []
    this.bytes = 0
  }

  summaries(): JournalSummary[] {
    return this.calls.map((call) => this.summary(call)).reverse()
  }

  newestFirst(): JournalEntry[] {
    return this.calls.map((call) => this.entry(call)).reverse()
  }

  find(id: number): JournalEntry | undefined {
    const call = this.calls.find((candidate) => candidate.id === id)
    return call && this.entry(call)
  }

  private summary(call: RecordedCall): JournalSummary {
    const { id, method, status, endpoint, fault, bug } = call
    return (call.summary ??= {
      id,
      at: new Date(call.atMs).toISOString(),
      method,
      path: pathOf(call),
      status,
      endpoint,
      email: emailOf(this.sandbox, call),
      durationMs: Math.round(call.durationMs),
      fault,
      cause: bug && redactText(String(bug)),
    })
  }

  private entry(call: RecordedCall): JournalEntry {
    const shown = (body: unknown): string | undefined => (body === undefined ? undefined : redactBody(body))
    return {
      ...this.summary(call),
      url: `http://${call.headers.host}${redactText(call.url)}`,
      stack: call.bug?.stack && redactText(call.bug.stack),
      request: { headers: redactHeaders(call.headers), body: shown(call.body) },
      reply: { headers: redactHeaders(call.replyHeaders), body: shown(call.replyBody) },
    }
  }
}

const leftOut = (bytes: number): string => `(${bytes} bytes, not kept)`

export function recordCall(request: FastifyRequest, reply: FastifyReply, status: number): void {
  const { sandbox, method, fault, bug, replyText } = request
  const call = callOf(request)
  const requestBytes = request.headers['transfer-encoding'] ? Infinity : Number(request.headers['content-length'] ?? 0)
  const keepsRequest = requestBytes <= JOURNAL_LIMITS.bodyBytes && call.endpoint !== 'PutObject'
  const replyBody = replyText && replyText.length > JOURNAL_LIMITS.bodyBytes ? leftOut(replyText.length) : replyText
  sandbox.journal.add({
    endpoint: call.endpoint,
    url: call.url,
    headers: call.headers,
    body: keepsRequest ? call.body : Number.isFinite(requestBytes) ? leftOut(requestBytes) : '(streamed, not kept)',
    id: ++lastId,
    atMs: Date.now() + sandbox.clock.offsetMs,
    method,
    status,
    durationMs: reply.elapsedTime,
    fault: fault && { id: fault.id, effect: abridged(fault.effect) },
    bug,
    replyHeaders: status ? reply.getHeaders() : {},
    replyBody,
    bytes: (keepsRequest ? requestBytes : 0) + (replyBody?.length ?? 0),
  })
}

export function recordJournal(app: FastifyInstance): void {
  app.decorateRequest('replyText')
  app.decorateRequest('bug')
  app.addHook('onError', (request, _reply, error, done) => {
    if (isBug(error)) request.bug = error
    done()
  })
  app.addHook('onSend', (request, _reply, payload, done) => {
    if (typeof payload === 'string') request.replyText = payload
    done(null, payload)
  })
  app.addHook('onResponse', (request, reply, done) => {
    // A preflight is answered, and an unknown sandbox refused, before the request has a sandbox.
    if (request.sandbox) recordCall(request, reply, reply.statusCode)
    done()
  })
}
