import * as z from 'zod'
import type { JournalEntry } from '~workbench/protocol/schemas'
import { effect } from '~workbench/protocol/faults'
import { replaySetup } from '~workbench/protocol/replay'

export const MAX_JOURNAL_BYTES = 16 * 1024 ** 2

const message = z.object({ headers: z.record(z.string(), z.string()), body: z.string().optional() })

/** A long reply's rule is shortened in the journal, and is then no longer one that could be armed. */
const fault = z.object({ id: z.string(), effect }).optional().catch(undefined)

const entry = z.object({
  id: z.int(),
  at: z.iso.datetime(),
  // The console puts it in a curl command.
  method: z.string().regex(/^[A-Z-]{1,20}$/),
  path: z.string(),
  url: z.url({ protocol: /^https?$/ }).catch('http://localhost/'),
  status: z.int().min(0).max(999),
  endpoint: z.string().optional(),
  email: z.string().optional(),
  durationMs: z.number(),
  fault,
  cause: z.string().optional(),
  upstream: z.string().optional(),
  replayedFrom: replaySetup.shape.replies.element.shape.source.optional(),
  wasLeftWaiting: z.boolean().optional(),
  departures: z.object({ isUsable: z.boolean(), gaps: z.array(z.string()), harmless: z.array(z.string()) }).optional(),
  stack: z.string().optional(),
  request: message,
  reply: message,
})

/** Newest first. */
export const journalFile: z.ZodType<JournalEntry[]> = z.array(entry).max(10_000)

/** The newest entries that a file has room for. */
export function journalToKeep(newestFirst: JournalEntry[]): JournalEntry[] {
  let bytes = 0
  return newestFirst.filter((kept) => (bytes += Buffer.byteLength(JSON.stringify(kept)) + 2) < MAX_JOURNAL_BYTES)
}
