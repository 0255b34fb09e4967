// A doubt ends with its page or its sign-in, while kept input outlasts both, and a write that was cut off may still be
// stored. So what has been sent without an answer is also noted in the browser's storage.
import * as z from 'zod'
import { readStored } from '~portal/lib/stored'
import { leavesDoubt, LOOKING_MINUTES } from './evidence'
import { session } from './session'
import type { Write } from './write'

const MARKS = 'client-portal.unconfirmed-documents'

/** The tab notes a subject as a number, which names nothing to the next user. */
function keyOf({ subject }: Write): string {
  const text = `${session.get()?.claims.sub} ${subject}`
  return `client-portal.unconfirmed.${[...text].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0, 0)}`
}

export const isNotedAsUnconfirmed = (write: Write): boolean => sessionStorage.getItem(keyOf(write)) !== null

/** When each unconfirmed write with a `mark` was sent, from any tab. */
export const readMarks = (): Record<string, number> =>
  readStored(localStorage, MARKS, z.record(z.string(), z.number())) ?? {}

export const mayStillArrive = (sentAt = 0): boolean => Date.now() - sentAt < LOOKING_MINUTES * 60_000

function noteMark(mark: string, sentAt: number | undefined): void {
  const recent = Object.entries({ ...readMarks(), [mark]: sentAt }).filter(([, time]) => mayStillArrive(time))
  if (recent.length > 0) localStorage.setItem(MARKS, JSON.stringify(Object.fromEntries(recent)))
  else localStorage.removeItem(MARKS)
}

export function noteAsUnconfirmed(write: Write, isUnconfirmed: boolean): void {
  if (isUnconfirmed && !write.isRepeatable) sessionStorage.setItem(keyOf(write), '')
  else sessionStorage.removeItem(keyOf(write))
  if (write.mark) noteMark(write.mark, isUnconfirmed ? Date.now() : undefined)
}

/** Sends, and leaves `attempt` in `attempts` only if the server neither confirms nor refuses it. */
export async function sendRemembered<Attempt, Reply>(
  send: () => Promise<Reply>,
  attempts: Map<string, Attempt | undefined>,
  [key, attempt]: [string, Attempt],
): Promise<Reply> {
  const earlier = attempts.get(key)
  attempts.set(key, attempt)
  try {
    const reply = await send()
    attempts.delete(key)
    return reply
  } catch (error) {
    if (!leavesDoubt(error)) attempts.set(key, earlier)
    throw error
  }
}
