import type { FastifyInstance } from 'fastify'
import { callFacts } from './call-facts'
import type { JournalEntry } from './control/schemas'

const ENTRIES_KEPT = 500

export class Journal {
  private readonly entries: JournalEntry[] = []

  add(entry: JournalEntry): void {
    if (this.entries.push(entry) > ENTRIES_KEPT) this.entries.shift()
  }

  newestFirst(): JournalEntry[] {
    return this.entries.toReversed()
  }
}

export function recordJournal(app: FastifyInstance): void {
  app.addHook('onResponse', (request, reply, done) => {
    // A preflight is answered, and an unknown sandbox refused, before the request has a sandbox.
    if (request.sandbox) {
      const { endpoint, path } = callFacts(request)
      request.sandbox.journal.add({
        method: request.method,
        path,
        endpoint,
        status: reply.statusCode,
        durationMs: Math.round(reply.elapsedTime),
      })
    }
    done()
  })
}
