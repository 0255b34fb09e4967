// The real hosts have no idempotency key. So when a write's reply is lost, the only way to know is to read.
import { isWhole } from '~shared/reading/left-out'
import { hasStatus, HttpError, NotConnectedError, NotSentError, Obstacle } from '~portal/lib/errors'

export const LOOKING_MINUTES = 5

/** A record with the same name as a new one. */
export interface Lookalike<Reply> {
  /** What the write would have answered, had it made this record. */
  reply: Reply
  /** Whether it also has the rest of what was sent, as far as the host says. A colleague may use the same name. */
  isAsSent: () => boolean | Promise<boolean>
}

/** How to find out whether a write arrived. */
export type Evidence<Reply = never> =
  /** For a change or a deletion. Undefined means that what the server has does not tell. */
  | { isSaved: () => Promise<boolean | undefined> }
  /** For a new record: the records like it. They are read before sending, and again after. */
  | { lookalikes: () => Promise<Lookalike<Partial<Reply>>[]> }
  /** It leaves nothing that can be read, such as an e-mail. */
  | 'none'

/** What is known of the reply, for each trace that a write has left. Undefined if there is no telling. It rejects if reading fails. */
export type Look<Reply> = () => Promise<Partial<Reply>[] | undefined>

/** Only a refusal, or a call that never left, proves by itself that nothing was saved. */
export function leavesDoubt(error: unknown): boolean {
  if (error instanceof HttpError) return error.status >= 500 || error.status === 408
  return !(error instanceof NotConnectedError || error instanceof NotSentError || error instanceof Obstacle)
}

/** Some gateways give up on a slow server with a 502 or a 503, so one that took this long counts as a timeout. */
const SLOW_FAILURE_MS = 10_000

/** Whether the server has stopped working on a failed call. Until it has, a write that is not there yet may still land. */
export function hasEnded(error: unknown, elapsedMs: number): boolean {
  return error instanceof HttpError && !hasStatus(error, 408, 504) && elapsedMs < SLOW_FAILURE_MS
}

/** For a deletion: whether reading the record is now refused. */
export async function isGone(read: Promise<unknown>): Promise<boolean> {
  try {
    await read
    return false
  } catch (error) {
    if (hasStatus(error, 403, 404)) return true
    throw error
  }
}

/** Call it before sending. */
export async function prepareLook<Reply>(evidence: Evidence<Reply>): Promise<Look<Reply> | undefined> {
  if (evidence === 'none') return undefined
  if ('isSaved' in evidence) {
    return async () => {
      const isSaved = await evidence.isSaved()
      return isSaved === undefined ? undefined : isSaved ? [{}] : []
    }
  }
  const earlier = (await evidence.lookalikes().catch(() => undefined))?.map(({ reply }) => JSON.stringify(reply))
  return async () => {
    const now = await evidence.lookalikes()
    if (!earlier && now.length > 0) return undefined
    const added = now.filter(({ reply }) => !earlier?.includes(JSON.stringify(reply)))
    const own = []
    for (const { reply, isAsSent } of added) if (await isAsSent()) own.push(reply)
    if (own.length > 0) return own
    // It may be a row that could not be read, or one that the host or a colleague has altered.
    return isWhole(now) && added.length === 0 ? [] : undefined
  }
}
