import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import type { Db } from '~db/database'
import { toCalendarDate } from '~db/domain/dates'
import { consoleUrl } from '~fake/world/addresses'
import { isBug } from '~fake/world/errors'
import { type JournalEntry, type JournalSummary, leftOut, type Verdict } from '~workbench/protocol/schemas'
import { abridged } from '~workbench/protocol/abridged'
import { endpointNamed } from '../endpoint-names'
import { bodyText, type EffectOf, MAX_REPLY_BYTES } from '~workbench/protocol/faults'
import type { RecordedReply } from '~workbench/protocol/replay'
import { leadsToStorage } from './storage-calls'
import { type Call, callOf, emailOf, pathOf } from './call-facts'
import { judgeBy } from './departures'
import { redactBody, redactHeaders, redactText } from './redact'

/** A call that was meant for an upstream. `rule` has the upstream's reply as it was before any fault. */
interface UpstreamCall {
  name: string
  rule?: { match: RecordedReply['match']; effect: EffectOf<'reply'> }
}

declare module 'fastify' {
  interface FastifyRequest {
    /** What the fake threw, though it should not have. */
    bug: Error | undefined
    upstream: UpstreamCall | undefined
  }
}

const JOURNAL_LIMITS = { entries: 500, bodyBytes: 128 * 1024, replyBytes: 1024 ** 2, totalBytes: 24 * 1024 ** 2 }

/** A call as it happened. It is formatted and redacted only when somebody reads it. */
interface RecordedCall extends Call {
  id: number
  atMs: number
  method: string
  status: number
  durationMs: number
  fault: JournalSummary['fault']
  bug: Error | undefined
  upstream: UpstreamCall | undefined
  replayedFrom: JournalSummary['replayedFrom']
  wasLeftWaiting: true | undefined
  departures: Verdict | undefined
  origin: string
  replyHeaders: object
  replyBody: string | undefined
  bytes: number
  summary?: JournalSummary
}

/** Shared, so that an id is not used again after a reset. */
let lastId = 0

export const summaryOf = ({ url, stack, request, reply, ...summary }: JournalEntry): JournalSummary => summary

export class Journal {
  private calls: RecordedCall[] = []
  private bytes = 0
  /** From a reproduction file, newest first. They give way to new calls. */
  private imported: JournalEntry[] = []

  constructor(private readonly db: Db) {}

  add(call: RecordedCall): void {
    this.calls.push(call)
    this.bytes += call.bytes
    if (this.calls.length + this.imported.length > JOURNAL_LIMITS.entries) this.imported.pop()
    while (this.calls.length > JOURNAL_LIMITS.entries || this.bytes > JOURNAL_LIMITS.totalBytes)
      this.bytes -= this.calls.shift()?.bytes ?? 0
  }

  restore(newestFirst: JournalEntry[]): void {
    this.imported = newestFirst
      .slice(0, JOURNAL_LIMITS.entries)
      .reverse()
      .map((entry) => ({ ...entry, id: ++lastId, isImported: true }))
      .reverse()
  }

  clear(): void {
    this.imported = []
    this.calls = []
    this.bytes = 0
  }

  /** So that a file's real people are gone from the journal too, once it is anonymised. */
  forgetHarReplies(): void {
    this.imported = this.imported.filter(({ replayedFrom }) => replayedFrom !== 'har')
    this.calls = this.calls.filter(({ replayedFrom }) => replayedFrom !== 'har')
    this.bytes = this.calls.reduce((sum, { bytes }) => sum + bytes, 0)
  }

  summaries(): JournalSummary[] {
    const imported = this.imported.map(summaryOf)
    return [...this.calls.map((call) => this.summary(call)).reverse(), ...imported]
  }

  newestFirst(): JournalEntry[] {
    return [...this.calls.map((call) => this.entry(call)).reverse(), ...this.imported]
  }

  find(id: number): JournalEntry | undefined {
    const call = this.calls.find((candidate) => candidate.id === id)
    return call ? this.entry(call) : this.imported.find((entry) => entry.id === id)
  }

  /** As reply rules, oldest first. A failure that may pass is left out, and so are links to storage. */
  upstreamReplies(): RecordedReply[] {
    return this.calls.flatMap(({ upstream, atMs }): RecordedReply[] => {
      if (!upstream?.rule) return []
      const { match, effect } = upstream.rule
      const { status = 200 } = effect
      if (status === 429 || status >= 500 || leadsToStorage(match.endpoint, status)) return []
      const redacted = { ...effect, body: redactBody(effect.body) }
      return [{ source: 'upstream', on: toCalendarDate(new Date(atMs)), match, effect: redacted, matched: 0 }]
    })
  }

  private summary(call: RecordedCall): JournalSummary {
    const { id, method, status, endpoint, fault, bug, upstream, replayedFrom, wasLeftWaiting, departures } = call
    return (call.summary ??= {
      id,
      at: new Date(call.atMs).toISOString(),
      method,
      path: pathOf(call),
      status,
      endpoint,
      email: emailOf(this.db, call),
      durationMs: Math.round(call.durationMs),
      fault,
      upstream: upstream?.name,
      replayedFrom,
      wasLeftWaiting,
      departures,
      cause: bug && redactText(String(bug)),
    })
  }

  private entry(call: RecordedCall): JournalEntry {
    const isSignIn = !endpointNamed(call.endpoint)
    const shown = (body: unknown): string | undefined => (body === undefined ? undefined : redactBody(body, isSignIn))
    return {
      ...this.summary(call),
      url: call.origin + redactText(call.url),
      stack: call.bug?.stack && redactText(call.bug.stack),
      request: { headers: redactHeaders(call.headers), body: shown(call.body) },
      reply: { headers: redactHeaders(call.replyHeaders), body: shown(call.replyBody) },
    }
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
    id: ++lastId,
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
