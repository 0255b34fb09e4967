import type { Db } from '~db/database'
import { toCalendarDate } from '~db/domain/dates'
import type { JournalEntry, JournalSummary } from '~workbench/protocol/schemas'
import { endpointNamed } from '../endpoint-names'
import type { EffectOf } from '~workbench/protocol/faults'
import type { RecordedReply } from '~workbench/protocol/replay'
import { leadsToStorage } from './storage-calls'
import { type Call, emailOf, pathOf } from './call-facts'
import { redactBody, redactHeaders, redactText } from './redact'

/** A call that was meant for an upstream. `rule` has the upstream's reply as it was before any fault. */
export interface UpstreamCall {
  name: string
  rule?: { match: RecordedReply['match']; effect: EffectOf<'reply'> }
}

export const JOURNAL_LIMITS = { entries: 500, bodyBytes: 128 * 1024, replyBytes: 1024 ** 2, totalBytes: 24 * 1024 ** 2 }

/** A call as it happened. It is formatted and redacted only when somebody reads it. */
interface RecordedCall extends Call, Omit<JournalSummary, 'at' | 'path' | 'endpoint' | 'email' | 'upstream' | 'cause'> {
  atMs: number
  bug: Error | undefined
  upstream: UpstreamCall | undefined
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

  add(call: Omit<RecordedCall, 'id'>): void {
    this.calls.push({ ...call, id: ++lastId })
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
