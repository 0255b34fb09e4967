// Finds, awaits and counts the calls in a sandbox's journal, with no test runner's help.
import type { SandboxOperations } from '../operations'
import { isSubset } from '../subset'
import type { JournalEntry, JournalSummary } from '../schemas'
import type { OperationsClient } from './operations-client'

/** Longer than the 8 s that a malware scan may take. */
const TIMEOUT_MS = 15_000
const POLL_MS = 50
const SHOWN_CALLS = 10

/** All that is given must hold. */
export interface CallFilter {
  endpoint?: string
  email?: string
  method?: string
  /** The end of the path. */
  path?: string
  status?: number
  /** Each is a subset, as in a fault's `match`. */
  query?: Record<string, string | number | boolean>
  body?: object
}

export interface JournalCall extends JournalEntry {
  query: Record<string, string>
  /** Parsed, if it is JSON. */
  body: unknown
  replyBody: unknown
}

export interface Patience {
  /** In milliseconds: 15,000, unless given. */
  timeout?: number
}

type Operations = OperationsClient<SandboxOperations>

function parsed(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? '')
  } catch {
    return text
  }
}

async function matching(operations: Operations, filter: CallFilter): Promise<JournalCall[]> {
  const { endpoint, email, status, method, path = '' } = filter
  // The workbench refuses a misspelt endpoint, with which a check that nothing was called could never fail.
  const read = async (brief: boolean): Promise<JournalSummary[]> =>
    (await operations.call('getJournal', { endpoint, email, status, brief })).filter(
      (call) => call.path.endsWith(path) && (method === undefined || method.toUpperCase() === call.method),
    )
  // Bodies are redacted when they are read, which is too much work for every poll.
  if ((await read(true)).length === 0) return []
  return ((await read(false)) as JournalEntry[])
    .map((entry) => ({
      ...entry,
      query: Object.fromEntries(new URL(entry.url).searchParams),
      body: parsed(entry.request.body),
      replyBody: parsed(entry.reply.body),
    }))
    .filter(({ query }) => Object.entries(filter.query ?? {}).every(([name, value]) => query[name] === String(value)))
    .filter(({ body }) => isSubset(filter.body ?? {}, body))
    .reverse()
}

/** Reads again until there are at least `least`, or the time is up. */
export async function atLeast<Item>(
  least: number,
  read: () => Promise<Item[]>,
  { timeout = TIMEOUT_MS }: Patience = {},
): Promise<Item[]> {
  const deadline = performance.now() + timeout
  for (;;) {
    const items = await read()
    if (items.length >= least || performance.now() >= deadline) return items
    await new Promise((resolve) => setTimeout(resolve, POLL_MS))
  }
}

/** Oldest first. */
export function findCalls(
  operations: Operations,
  filter: CallFilter,
  least = 0,
  patience?: Patience,
): Promise<JournalCall[]> {
  return atLeast(least, () => matching(operations, filter), patience)
}

export const describeCall = ({ endpoint, method, path, status, email, fault }: JournalSummary): string =>
  [endpoint ?? `${method} ${path}`, status || 'no reply', email, fault && `(fault: ${fault.effect.kind})`]
    .filter(Boolean)
    .join(' ')

/** Says what happened instead. */
export async function unexpectedCalls(
  operations: Operations,
  filter: CallFilter,
  wanted: string,
  found: number,
): Promise<Error> {
  const calls = await operations.call('getJournal', { brief: true, limit: SHOWN_CALLS })
  const newest = calls.map((call) => `\n  ${describeCall(call)}`)
  const journal = newest.length > 0 ? `The newest calls are:${newest.join('')}` : 'The journal is empty.'
  return new Error(`Expected ${wanted} of the calls to match ${JSON.stringify(filter)}, but found ${found}. ${journal}`)
}
